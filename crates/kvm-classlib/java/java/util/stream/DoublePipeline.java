package java.util.stream;

import java.kvm.NumberSource;
import java.kvm.Sink;
import java.kvm.Source;
import java.util.DoubleSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongPredicate;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

/** The stream of doubles. */
final class DoublePipeline extends Pipeline<Double, DoubleStream> implements DoubleStream {
    DoublePipeline(Pipeline<?, ?> previous, Source<?> source) {
        super(previous, source);
    }

    static DoubleStream iterate(double seed, LongPredicate test, DoubleUnaryOperator successor) {
        Objects.requireNonNull(successor);
        LongUnaryOperator step =
                bits -> Double.doubleToRawLongBits(successor.applyAsDouble(Double.longBitsToDouble(bits)));
        return new DoublePipeline(null, Sources.iterateNumbers(Double.doubleToRawLongBits(seed), test, step));
    }

    DoubleStream then(Source<?> stage) {
        return new DoublePipeline(this, stage);
    }

    public DoubleStream filter(DoublePredicate test) {
        return then(new Stage(take(test), Stage.FILTERS) {
            public boolean push(long element) {
                return !test.test(Double.longBitsToDouble(element)) || next.push(element);
            }
        });
    }

    public DoubleStream map(DoubleUnaryOperator mapper) {
        return then(new Stage(take(mapper), Stage.MAPS) {
            public boolean push(long element) {
                return next.push(Double.doubleToRawLongBits(mapper.applyAsDouble(Double.longBitsToDouble(element))));
            }
        });
    }

    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper) {
        return new ObjectPipeline<U>(this, new Stage(take(mapper), Stage.MAPS) {
            public boolean push(long element) {
                return next.push(mapper.apply(Double.longBitsToDouble(element)));
            }
        });
    }

    public IntStream mapToInt(DoubleToIntFunction mapper) {
        return new IntPipeline(this, new Stage(take(mapper), Stage.MAPS) {
            public boolean push(long element) {
                return next.push(mapper.applyAsInt(Double.longBitsToDouble(element)));
            }
        });
    }

    public LongStream mapToLong(DoubleToLongFunction mapper) {
        return new LongPipeline(this, new Stage(take(mapper), Stage.MAPS) {
            public boolean push(long element) {
                return next.push(mapper.applyAsLong(Double.longBitsToDouble(element)));
            }
        });
    }

    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper) {
        return then(new Flatten(take(mapper)) {
            public boolean push(long element) {
                return enter(mapper.apply(Double.longBitsToDouble(element)));
            }
        });
    }

    public DoubleStream distinct() {
        return then(new Distinct(take(), true));
    }

    public DoubleStream sorted() {
        return then(Sorted.doubles(take()));
    }

    public DoubleStream peek(DoubleConsumer action) {
        return then(new Stage(take(action), Stage.OBSERVES) {
            public boolean push(long element) {
                action.accept(Double.longBitsToDouble(element));
                return next.push(element);
            }
        });
    }

    public DoubleStream takeWhile(DoublePredicate test) {
        return then(new While(take(test), true, until(test, false)));
    }

    public DoubleStream dropWhile(DoublePredicate test) {
        return then(new While(take(test), false, until(test, false)));
    }

    public void forEach(DoubleConsumer action) {
        take(action).drain(new Sink() {
            public boolean push(long element) {
                action.accept(Double.longBitsToDouble(element));
                return true;
            }
        });
    }

    public void forEachOrdered(DoubleConsumer action) {
        forEach(action);
    }

    public boolean anyMatch(DoublePredicate test) {
        return !take(test).drain(until(test, true));
    }

    public boolean allMatch(DoublePredicate test) {
        return take(test).drain(until(test, false));
    }

    public boolean noneMatch(DoublePredicate test) {
        return !anyMatch(test);
    }

    public OptionalDouble findFirst() {
        Fold first = new Fold(null);
        take().drain(first);
        return first.toOptional();
    }

    public OptionalDouble findAny() {
        return findFirst();
    }

    public Stream<Double> boxed() {
        return new ObjectPipeline<>(this, new Stage(take(), Stage.OBSERVES) {
            public boolean push(long element) {
                return next.push(Double.valueOf(Double.longBitsToDouble(element)));
            }
        });
    }

    public double[] toArray() {
        return new NumberBuffer(take()).toDoubles();
    }

    public double reduce(double identity, DoubleBinaryOperator operator) {
        Fold fold = new Fold(operator);
        fold.push(Double.doubleToRawLongBits(identity));
        take(operator).drain(fold);
        return fold.result;
    }

    public OptionalDouble reduce(DoubleBinaryOperator operator) {
        Fold fold = new Fold(operator);
        take(operator).drain(fold);
        return fold.toOptional();
    }

    public <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        Objects.requireNonNull(combiner);
        Source<?> elements = take(accumulator);
        R container = supplier.get();
        elements.drain(new Sink() {
            public boolean push(long element) {
                accumulator.accept(container, Double.longBitsToDouble(element));
                return true;
            }
        });
        return container;
    }

    public double sum() {
        return summaryStatistics().getSum();
    }

    public OptionalDouble min() {
        return reduce(Math::min);
    }

    public OptionalDouble max() {
        return reduce(Math::max);
    }

    public OptionalDouble average() {
        DoubleSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics summary = new DoubleSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public DoubleStream sequential() {
        return parallel(false);
    }

    public DoubleStream parallel() {
        return parallel(true);
    }

    public PrimitiveIterator.OfDouble iterator() {
        return Spliterators.iterator(spliterator());
    }

    public Spliterator.OfDouble spliterator() {
        return new NumberSource.OfDouble(take());
    }

    /** A sink that stops at the first element for which the test gives this outcome. */
    private static Sink until(DoublePredicate test, boolean outcome) {
        return new Sink() {
            public boolean push(long element) {
                return test.test(Double.longBitsToDouble(element)) != outcome;
            }
        };
    }

    /** Starts from the first element and folds in the rest; without an operator, it stops there. */
    private static final class Fold extends Sink {
        private final DoubleBinaryOperator operator;
        private boolean started;
        double result;

        Fold(DoubleBinaryOperator operator) {
            this.operator = operator;
        }

        public boolean push(long element) {
            if (started) {
                result = operator.applyAsDouble(result, Double.longBitsToDouble(element));
                return true;
            }
            started = true;
            result = Double.longBitsToDouble(element);
            return operator != null;
        }

        OptionalDouble toOptional() {
            return started ? OptionalDouble.of(result) : OptionalDouble.empty();
        }
    }

    static final class Gathering extends NumberBuilder implements DoubleStream.Builder {
        public void accept(double element) {
            append(Double.doubleToRawLongBits(element));
        }

        public DoubleStream build() {
            return new DoublePipeline(null, finish());
        }
    }
}
