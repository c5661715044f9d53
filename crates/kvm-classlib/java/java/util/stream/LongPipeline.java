package java.util.stream;

import java.kvm.NumberSource;
import java.kvm.Sink;
import java.kvm.Source;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

/** The stream of longs. */
final class LongPipeline extends Pipeline<Long, LongStream> implements LongStream {
    LongPipeline(Pipeline<?, ?> previous, Source<?> source) {
        super(previous, source);
    }

    static LongStream iterate(long seed, LongPredicate test, LongUnaryOperator successor) {
        Objects.requireNonNull(successor);
        return new LongPipeline(null, Sources.iterateNumbers(seed, test, successor));
    }

    LongStream then(Source<?> stage) {
        return new LongPipeline(this, stage);
    }

    public LongStream filter(LongPredicate test) {
        return then(new Stage(take(test), Stage.FILTERS) {
            public boolean push(long element) {
                return !test.test(element) || next.push(element);
            }
        });
    }

    public LongStream map(LongUnaryOperator mapper) {
        return then(new Stage(take(mapper), Stage.MAPS) {
            public boolean push(long element) {
                return next.push(mapper.applyAsLong(element));
            }
        });
    }

    public <U> Stream<U> mapToObj(LongFunction<? extends U> mapper) {
        return new ObjectPipeline<U>(this, new Stage(take(mapper), Stage.MAPS) {
            public boolean push(long element) {
                return next.push(mapper.apply(element));
            }
        });
    }

    public IntStream mapToInt(LongToIntFunction mapper) {
        return new IntPipeline(this, new Stage(take(mapper), Stage.MAPS) {
            public boolean push(long element) {
                return next.push(mapper.applyAsInt(element));
            }
        });
    }

    public DoubleStream mapToDouble(LongToDoubleFunction mapper) {
        return new DoublePipeline(this, new Stage(take(mapper), Stage.MAPS) {
            public boolean push(long element) {
                return next.push(Double.doubleToRawLongBits(mapper.applyAsDouble(element)));
            }
        });
    }

    public LongStream flatMap(LongFunction<? extends LongStream> mapper) {
        return then(new Flatten(take(mapper)) {
            public boolean push(long element) {
                return enter(mapper.apply(element));
            }
        });
    }

    public LongStream distinct() {
        return then(new Distinct(take(), false));
    }

    public LongStream sorted() {
        return then(Sorted.integers(take()));
    }

    public LongStream peek(LongConsumer action) {
        return then(new Stage(take(action), Stage.OBSERVES) {
            public boolean push(long element) {
                action.accept(element);
                return next.push(element);
            }
        });
    }

    public LongStream takeWhile(LongPredicate test) {
        return then(new While(take(test), true, until(test, false)));
    }

    public LongStream dropWhile(LongPredicate test) {
        return then(new While(take(test), false, until(test, false)));
    }

    public void forEach(LongConsumer action) {
        take(action).drain(new Sink() {
            public boolean push(long element) {
                action.accept(element);
                return true;
            }
        });
    }

    public void forEachOrdered(LongConsumer action) {
        forEach(action);
    }

    public boolean anyMatch(LongPredicate test) {
        return !take(test).drain(until(test, true));
    }

    public boolean allMatch(LongPredicate test) {
        return take(test).drain(until(test, false));
    }

    public boolean noneMatch(LongPredicate test) {
        return !anyMatch(test);
    }

    public OptionalLong findFirst() {
        Fold first = new Fold(null);
        take().drain(first);
        return first.toOptional();
    }

    public OptionalLong findAny() {
        return findFirst();
    }

    public Stream<Long> boxed() {
        return new ObjectPipeline<>(this, new Stage(take(), Stage.OBSERVES) {
            public boolean push(long element) {
                return next.push(Long.valueOf(element));
            }
        });
    }

    public DoubleStream asDoubleStream() {
        return new DoublePipeline(this, new Stage(take(), Stage.MAPS) {
            public boolean push(long element) {
                return next.push(Double.doubleToRawLongBits(element));
            }
        });
    }

    public long[] toArray() {
        return new NumberBuffer(take()).toLongs();
    }

    public long reduce(long identity, LongBinaryOperator operator) {
        Fold fold = new Fold(operator);
        fold.push(identity);
        take(operator).drain(fold);
        return fold.result;
    }

    public OptionalLong reduce(LongBinaryOperator operator) {
        Fold fold = new Fold(operator);
        take(operator).drain(fold);
        return fold.toOptional();
    }

    public <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        Objects.requireNonNull(combiner);
        Source<?> elements = take(accumulator);
        R container = supplier.get();
        elements.drain(new Sink() {
            public boolean push(long element) {
                accumulator.accept(container, element);
                return true;
            }
        });
        return container;
    }

    public long sum() {
        return new Total(take()).sum;
    }

    public OptionalLong min() {
        return reduce(Math::min);
    }

    public OptionalLong max() {
        return reduce(Math::max);
    }

    public OptionalDouble average() {
        LongSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics summary = new LongSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public LongStream sequential() {
        return parallel(false);
    }

    public LongStream parallel() {
        return parallel(true);
    }

    public PrimitiveIterator.OfLong iterator() {
        return Spliterators.iterator(spliterator());
    }

    public Spliterator.OfLong spliterator() {
        return new NumberSource.OfLong(take());
    }

    /** A sink that stops at the first element for which the test gives this outcome. */
    private static Sink until(LongPredicate test, boolean outcome) {
        return new Sink() {
            public boolean push(long element) {
                return test.test(element) != outcome;
            }
        };
    }

    /** Starts from the first element and folds in the rest; without an operator, it stops there. */
    private static final class Fold extends Sink {
        private final LongBinaryOperator operator;
        private boolean started;
        long result;

        Fold(LongBinaryOperator operator) {
            this.operator = operator;
        }

        public boolean push(long element) {
            if (started) {
                result = operator.applyAsLong(result, element);
                return true;
            }
            started = true;
            result = element;
            return operator != null;
        }

        OptionalLong toOptional() {
            return started ? OptionalLong.of(result) : OptionalLong.empty();
        }
    }

    static final class Gathering extends NumberBuilder implements LongStream.Builder {
        public void accept(long element) {
            append(element);
        }

        public LongStream build() {
            return new LongPipeline(null, finish());
        }
    }
}
