package java.util.stream;

import java.kvm.NumberSource;
import java.kvm.Sink;
import java.kvm.Source;
import java.util.IntSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** The stream of ints. */
final class IntPipeline extends Pipeline<Integer, IntStream> implements IntStream {
    IntPipeline(Pipeline<?, ?> previous, Source<?> source) {
        super(previous, source);
    }

    static IntStream iterate(int seed, LongPredicate test, IntUnaryOperator successor) {
        Objects.requireNonNull(successor);
        LongUnaryOperator step = bits -> successor.applyAsInt((int) bits);
        return new IntPipeline(null, Sources.iterateNumbers(seed, test, step));
    }

    IntStream then(Source<?> stage) {
        return new IntPipeline(this, stage);
    }

    public IntStream filter(IntPredicate test) {
        return then(new Stage(take(test), Stage.FILTERS) {
            public boolean push(long element) {
                return !test.test((int) element) || next.push(element);
            }
        });
    }

    public IntStream map(IntUnaryOperator mapper) {
        return then(new Stage(take(mapper), Stage.MAPS) {
            public boolean push(long element) {
                return next.push(mapper.applyAsInt((int) element));
            }
        });
    }

    public <U> Stream<U> mapToObj(IntFunction<? extends U> mapper) {
        return new ObjectPipeline<U>(this, new Stage(take(mapper), Stage.MAPS) {
            public boolean push(long element) {
                return next.push(mapper.apply((int) element));
            }
        });
    }

    public LongStream mapToLong(IntToLongFunction mapper) {
        return new LongPipeline(this, new Stage(take(mapper), Stage.MAPS) {
            public boolean push(long element) {
                return next.push(mapper.applyAsLong((int) element));
            }
        });
    }

    public DoubleStream mapToDouble(IntToDoubleFunction mapper) {
        return new DoublePipeline(this, new Stage(take(mapper), Stage.MAPS) {
            public boolean push(long element) {
                return next.push(Double.doubleToRawLongBits(mapper.applyAsDouble((int) element)));
            }
        });
    }

    public IntStream flatMap(IntFunction<? extends IntStream> mapper) {
        return then(new Flatten(take(mapper)) {
            public boolean push(long element) {
                return enter(mapper.apply((int) element));
            }
        });
    }

    public IntStream distinct() {
        return then(new Distinct(take(), false));
    }

    public IntStream sorted() {
        return then(Sorted.integers(take()));
    }

    public IntStream peek(IntConsumer action) {
        return then(new Stage(take(action), Stage.OBSERVES) {
            public boolean push(long element) {
                action.accept((int) element);
                return next.push(element);
            }
        });
    }

    public IntStream takeWhile(IntPredicate test) {
        return then(new While(take(test), true, until(test, false)));
    }

    public IntStream dropWhile(IntPredicate test) {
        return then(new While(take(test), false, until(test, false)));
    }

    public void forEach(IntConsumer action) {
        take(action).drain(new Sink() {
            public boolean push(long element) {
                action.accept((int) element);
                return true;
            }
        });
    }

    public void forEachOrdered(IntConsumer action) {
        forEach(action);
    }

    public boolean anyMatch(IntPredicate test) {
        return !take(test).drain(until(test, true));
    }

    public boolean allMatch(IntPredicate test) {
        return take(test).drain(until(test, false));
    }

    public boolean noneMatch(IntPredicate test) {
        return !anyMatch(test);
    }

    public OptionalInt findFirst() {
        Fold first = new Fold(null);
        take().drain(first);
        return first.toOptional();
    }

    public OptionalInt findAny() {
        return findFirst();
    }

    public Stream<Integer> boxed() {
        return new ObjectPipeline<>(this, new Stage(take(), Stage.OBSERVES) {
            public boolean push(long element) {
                return next.push(Integer.valueOf((int) element));
            }
        });
    }

    public LongStream asLongStream() {
        return new LongPipeline(this, take());
    }

    public DoubleStream asDoubleStream() {
        return new DoublePipeline(this, new Stage(take(), Stage.MAPS) {
            public boolean push(long element) {
                return next.push(Double.doubleToRawLongBits(element));
            }
        });
    }

    public int[] toArray() {
        return new NumberBuffer(take()).toInts();
    }

    public int reduce(int identity, IntBinaryOperator operator) {
        Fold fold = new Fold(operator);
        fold.push(identity);
        take(operator).drain(fold);
        return fold.result;
    }

    public OptionalInt reduce(IntBinaryOperator operator) {
        Fold fold = new Fold(operator);
        take(operator).drain(fold);
        return fold.toOptional();
    }

    public <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        Objects.requireNonNull(combiner);
        Source<?> elements = take(accumulator);
        R container = supplier.get();
        elements.drain(new Sink() {
            public boolean push(long element) {
                accumulator.accept(container, (int) element);
                return true;
            }
        });
        return container;
    }

    public int sum() {
        return (int) new Total(take()).sum;
    }

    public OptionalInt min() {
        return reduce(Math::min);
    }

    public OptionalInt max() {
        return reduce(Math::max);
    }

    public OptionalDouble average() {
        IntSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics summary = new IntSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public IntStream sequential() {
        return parallel(false);
    }

    public IntStream parallel() {
        return parallel(true);
    }

    public PrimitiveIterator.OfInt iterator() {
        return Spliterators.iterator(spliterator());
    }

    public Spliterator.OfInt spliterator() {
        return new NumberSource.OfInt(take());
    }

    /** A sink that stops at the first element for which the test gives this outcome. */
    private static Sink until(IntPredicate test, boolean outcome) {
        return new Sink() {
            public boolean push(long element) {
                return test.test((int) element) != outcome;
            }
        };
    }

    /** Starts from the first element and folds in the rest; without an operator, it stops there. */
    private static final class Fold extends Sink {
        private final IntBinaryOperator operator;
        private boolean started;
        int result;

        Fold(IntBinaryOperator operator) {
            this.operator = operator;
        }

        public boolean push(long element) {
            if (started) {
                result = operator.applyAsInt(result, (int) element);
                return true;
            }
            started = true;
            result = (int) element;
            return operator != null;
        }

        OptionalInt toOptional() {
            return started ? OptionalInt.of(result) : OptionalInt.empty();
        }
    }

    static final class Gathering extends NumberBuilder implements IntStream.Builder {
        public void accept(int element) {
            append(element);
        }

        public IntStream build() {
            return new IntPipeline(null, finish());
        }
    }
}
