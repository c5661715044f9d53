package java.util.stream;

import java.kvm.NumberSource;
import java.kvm.Sink;
import java.kvm.Source;
import java.util.Comparator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Makes the sources from which pipelines start. */
@SuppressWarnings("unchecked")
final class Sources {
    private static final int FIRST_BUFFER_LENGTH = 8;

    private Sources() {}

    static int bufferLength(Source<?> source) {
        long size = source.getExactSizeIfKnown();
        if (size >= Integer.MAX_VALUE - FIRST_BUFFER_LENGTH) {
            throw new IllegalArgumentException("Stream size exceeds max array size");
        }
        return size < 0 ? FIRST_BUFFER_LENGTH : (int) size;
    }

    static int grownLength(int length) {
        return length + (length >> 1) + FIRST_BUFFER_LENGTH;
    }

    /** The elements of a stream of any kind, which a program may have implemented itself. */
    static Source<?> of(BaseStream<?, ?> stream) {
        if (stream instanceof Pipeline) {
            return ((Pipeline<?, ?>) stream).take();
        }
        return stream instanceof Stream ? of(stream.spliterator()) : ofNumbers(stream.spliterator());
    }

    static Source<?> of(Spliterator<?> elements) {
        return elements instanceof Source ? (Source<?>) elements : new Foreign(elements, false);
    }

    static Source<?> ofNumbers(Spliterator<?> elements) {
        return elements instanceof NumberSource ? ((NumberSource<?>) elements).source : new Foreign(elements, true);
    }

    /** The source that a supplier makes when the terminal operation starts. */
    static Source<?> late(Supplier<Source<?>> supplier, int traits) {
        // Whether a sorted source is in natural order cannot be asked yet.
        return new Source<Object>(traits & ~Spliterator.SORTED) {
            private Source<?> source;

            private Source<?> bind() {
                return source != null ? source : (source = supplier.get());
            }

            public boolean run(Sink sink) {
                return bind().run(sink);
            }

            public long estimateSize() {
                return bind().estimateSize();
            }
        };
    }

    static Source<?> concat(BaseStream<?, ?> firstStream, BaseStream<?, ?> secondStream) {
        Objects.requireNonNull(firstStream);
        Objects.requireNonNull(secondStream);
        Source<?> first = of(firstStream);
        Source<?> second = of(secondStream);
        int kept = first.estimateSize() + second.estimateSize() < 0 ? Stage.EXPANDS : Stage.MAPS;
        return new Source<Object>(first.characteristics() & second.characteristics() & kept) {
            private boolean firstDone;

            public boolean run(Sink sink) {
                firstDone = firstDone || first.run(sink);
                return firstDone && second.run(sink);
            }

            public boolean drain(Sink sink) {
                return (firstDone || first.drain(sink)) && second.drain(sink);
            }

            public long estimateSize() {
                long size = first.estimateSize() + second.estimateSize();
                return size < 0 ? Long.MAX_VALUE : size;
            }
        };
    }

    static <T> Source<?> generate(Supplier<? extends T> supplier) {
        Objects.requireNonNull(supplier);
        return new Source<Object>(Spliterator.IMMUTABLE) {
            public boolean run(Sink sink) {
                while (sink.push(supplier.get())) {}
                return false;
            }
        };
    }

    static Source<?> generateNumbers(LongSupplier supplier) {
        return new Source<Object>(Spliterator.IMMUTABLE) {
            public boolean run(Sink sink) {
                while (sink.push(supplier.getAsLong())) {}
                return false;
            }
        };
    }

    /** The seed and its successors while they pass the test; for ever if that is null. */
    static <T> Source<?> iterate(T seed, Predicate<? super T> test, UnaryOperator<T> successor) {
        Objects.requireNonNull(successor);
        return new Source<Object>(Spliterator.ORDERED | Spliterator.IMMUTABLE) {
            private T current = seed;
            private boolean started;
            private boolean finished;

            public boolean run(Sink sink) {
                while (!finished) {
                    T element = started ? current = successor.apply(current) : current;
                    started = true;
                    if (test != null && !test.test(element)) {
                        finished = true;
                    } else if (!sink.push(element)) {
                        return false;
                    }
                }
                return true;
            }
        };
    }

    static Source<?> iterateNumbers(long seed, LongPredicate test, LongUnaryOperator successor) {
        return new Source<Object>(Spliterator.ORDERED | Spliterator.IMMUTABLE | Spliterator.NONNULL) {
            private long current = seed;
            private boolean started;
            private boolean finished;

            public boolean run(Sink sink) {
                while (!finished) {
                    long element = started ? current = successor.applyAsLong(current) : current;
                    started = true;
                    if (test != null && !test.test(element)) {
                        finished = true;
                    } else if (!sink.push(element)) {
                        return false;
                    }
                }
                return true;
            }
        };
    }

    /** The numbers from {@code first} to {@code last}, both included. */
    static final class Range extends Source<Object> {
        private static final int TRAITS = ORDERED | SORTED | DISTINCT | IMMUTABLE | NONNULL;
        private final long last;
        private long next;
        private boolean finished;

        Range(long first, long last, boolean empty) {
            super(empty || last - first + 1 > 0 ? TRAITS | SIZED : TRAITS);
            this.last = last;
            next = first;
            finished = empty;
        }

        public boolean run(Sink sink) {
            if (finished) {
                return true;
            }
            long end = last;
            for (long number = next; number < end; number++) {
                if (!sink.push(number)) {
                    next = number + 1;
                    return false;
                }
            }
            finished = true;
            return sink.push(end);
        }

        public long estimateSize() {
            long size = last - next + 1;
            return finished ? 0 : size > 0 ? size : Long.MAX_VALUE;
        }
    }

    /** A spliterator of the program's own. */
    private static final class Foreign extends Source<Object> implements Consumer<Object> {
        private final Spliterator<?> elements;
        private final boolean numbers;
        private Sink sink;
        private boolean wanted;

        Foreign(Spliterator<?> elements, boolean numbers) {
            super(elements.characteristics());
            this.elements = elements;
            this.numbers = numbers;
        }

        public boolean run(Sink sink) {
            this.sink = sink;
            wanted = true;
            while (wanted && elements.tryAdvance(this)) {}
            return wanted;
        }

        public void accept(Object element) {
            if (!numbers) {
                wanted = sink.push(element);
            } else if (element instanceof Double) {
                wanted = sink.push(Double.doubleToRawLongBits((Double) element));
            } else {
                wanted = sink.push(((Number) element).longValue());
            }
        }

        public long estimateSize() {
            return elements.estimateSize();
        }

        public Comparator<Object> getComparator() {
            return (Comparator<Object>) elements.getComparator();
        }
    }
}
