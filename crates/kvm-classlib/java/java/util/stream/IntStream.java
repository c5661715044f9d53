package java.util.stream;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongSupplier;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A lazy sequence of ints, used once. */
public interface IntStream extends BaseStream<Integer, IntStream> {
    IntStream filter(IntPredicate test);

    IntStream map(IntUnaryOperator mapper);

    <U> Stream<U> mapToObj(IntFunction<? extends U> mapper);

    LongStream mapToLong(IntToLongFunction mapper);

    DoubleStream mapToDouble(IntToDoubleFunction mapper);

    IntStream flatMap(IntFunction<? extends IntStream> mapper);

    IntStream distinct();

    IntStream sorted();

    IntStream peek(IntConsumer action);

    IntStream limit(long count);

    IntStream skip(long count);

    default IntStream takeWhile(IntPredicate test) {
        return StreamSupport.intStream(spliterator(), isParallel()).onClose(this::close).takeWhile(test);
    }

    default IntStream dropWhile(IntPredicate test) {
        return StreamSupport.intStream(spliterator(), isParallel()).onClose(this::close).dropWhile(test);
    }

    void forEach(IntConsumer action);

    void forEachOrdered(IntConsumer action);

    long count();

    boolean anyMatch(IntPredicate test);

    boolean allMatch(IntPredicate test);

    boolean noneMatch(IntPredicate test);

    OptionalInt findFirst();

    OptionalInt findAny();

    Stream<Integer> boxed();

    LongStream asLongStream();

    DoubleStream asDoubleStream();

    int[] toArray();

    int reduce(int identity, IntBinaryOperator operator);

    OptionalInt reduce(IntBinaryOperator operator);

    <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner);

    int sum();

    OptionalInt min();

    OptionalInt max();

    OptionalDouble average();

    IntSummaryStatistics summaryStatistics();

    IntStream sequential();

    IntStream parallel();

    PrimitiveIterator.OfInt iterator();

    Spliterator.OfInt spliterator();

    default IntStream mapMulti(IntMapMultiConsumer mapper) {
        Objects.requireNonNull(mapper);
        return flatMap(element -> {
            Builder results = builder();
            mapper.accept(element, results);
            return results.build();
        });
    }

    static Builder builder() {
        return new IntPipeline.Gathering();
    }

    static IntStream empty() {
        return Arrays.stream(new int[0]);
    }

    static IntStream of(int element) {
        return Arrays.stream(new int[] {element});
    }

    static IntStream of(int... elements) {
        return Arrays.stream(elements);
    }

    static IntStream range(int first, int end) {
        return new IntPipeline(null, new Sources.Range(first, end - 1L, first >= end));
    }

    static IntStream rangeClosed(int first, int last) {
        return new IntPipeline(null, new Sources.Range(first, last, first > last));
    }

    static IntStream iterate(int seed, IntUnaryOperator successor) {
        return IntPipeline.iterate(seed, null, successor);
    }

    static IntStream iterate(int seed, IntPredicate test, IntUnaryOperator successor) {
        Objects.requireNonNull(test);
        return IntPipeline.iterate(seed, bits -> test.test((int) bits), successor);
    }

    static IntStream generate(IntSupplier supplier) {
        Objects.requireNonNull(supplier);
        LongSupplier numbers = supplier::getAsInt;
        return new IntPipeline(null, Sources.generateNumbers(numbers));
    }

    static IntStream concat(IntStream first, IntStream second) {
        return new IntPipeline(null, Sources.concat(first, second)).closing(first, second);
    }

    /** Takes elements one by one, then becomes their stream. */
    interface Builder extends IntConsumer {
        void accept(int element);

        default Builder add(int element) {
            accept(element);
            return this;
        }

        IntStream build();
    }

    /** Replaces an element with any number of others. */
    @FunctionalInterface
    interface IntMapMultiConsumer {
        void accept(int element, IntConsumer results);
    }
}
