package java.util.stream;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongSupplier;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

/** A lazy sequence of doubles, used once. */
public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    DoubleStream filter(DoublePredicate test);

    DoubleStream map(DoubleUnaryOperator mapper);

    <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper);

    IntStream mapToInt(DoubleToIntFunction mapper);

    LongStream mapToLong(DoubleToLongFunction mapper);

    DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper);

    DoubleStream distinct();

    DoubleStream sorted();

    DoubleStream peek(DoubleConsumer action);

    DoubleStream limit(long count);

    DoubleStream skip(long count);

    default DoubleStream takeWhile(DoublePredicate test) {
        return StreamSupport.doubleStream(spliterator(), isParallel()).onClose(this::close).takeWhile(test);
    }

    default DoubleStream dropWhile(DoublePredicate test) {
        return StreamSupport.doubleStream(spliterator(), isParallel()).onClose(this::close).dropWhile(test);
    }

    void forEach(DoubleConsumer action);

    void forEachOrdered(DoubleConsumer action);

    long count();

    boolean anyMatch(DoublePredicate test);

    boolean allMatch(DoublePredicate test);

    boolean noneMatch(DoublePredicate test);

    OptionalDouble findFirst();

    OptionalDouble findAny();

    Stream<Double> boxed();

    double[] toArray();

    double reduce(double identity, DoubleBinaryOperator operator);

    OptionalDouble reduce(DoubleBinaryOperator operator);

    <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner);

    double sum();

    OptionalDouble min();

    OptionalDouble max();

    OptionalDouble average();

    DoubleSummaryStatistics summaryStatistics();

    DoubleStream sequential();

    DoubleStream parallel();

    PrimitiveIterator.OfDouble iterator();

    Spliterator.OfDouble spliterator();

    default DoubleStream mapMulti(DoubleMapMultiConsumer mapper) {
        Objects.requireNonNull(mapper);
        return flatMap(element -> {
            Builder results = builder();
            mapper.accept(element, results);
            return results.build();
        });
    }

    static Builder builder() {
        return new DoublePipeline.Gathering();
    }

    static DoubleStream empty() {
        return Arrays.stream(new double[0]);
    }

    static DoubleStream of(double element) {
        return Arrays.stream(new double[] {element});
    }

    static DoubleStream of(double... elements) {
        return Arrays.stream(elements);
    }

    static DoubleStream iterate(double seed, DoubleUnaryOperator successor) {
        return DoublePipeline.iterate(seed, null, successor);
    }

    static DoubleStream iterate(double seed, DoublePredicate test, DoubleUnaryOperator successor) {
        Objects.requireNonNull(test);
        return DoublePipeline.iterate(seed, bits -> test.test(Double.longBitsToDouble(bits)), successor);
    }

    static DoubleStream generate(DoubleSupplier supplier) {
        Objects.requireNonNull(supplier);
        LongSupplier numbers = () -> Double.doubleToRawLongBits(supplier.getAsDouble());
        return new DoublePipeline(null, Sources.generateNumbers(numbers));
    }

    static DoubleStream concat(DoubleStream first, DoubleStream second) {
        return new DoublePipeline(null, Sources.concat(first, second)).closing(first, second);
    }

    /** Takes elements one by one, then becomes their stream. */
    interface Builder extends DoubleConsumer {
        void accept(double element);

        default Builder add(double element) {
            accept(element);
            return this;
        }

        DoubleStream build();
    }

    /** Replaces an element with any number of others. */
    @FunctionalInterface
    interface DoubleMapMultiConsumer {
        void accept(double element, DoubleConsumer results);
    }
}
