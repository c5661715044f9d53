package java.util.stream;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

/** A lazy sequence of longs, used once. */
public interface LongStream extends BaseStream<Long, LongStream> {
    LongStream filter(LongPredicate test);

    LongStream map(LongUnaryOperator mapper);

    <U> Stream<U> mapToObj(LongFunction<? extends U> mapper);

    IntStream mapToInt(LongToIntFunction mapper);

    DoubleStream mapToDouble(LongToDoubleFunction mapper);

    LongStream flatMap(LongFunction<? extends LongStream> mapper);

    LongStream distinct();

    LongStream sorted();

    LongStream peek(LongConsumer action);

    LongStream limit(long count);

    LongStream skip(long count);

    default LongStream takeWhile(LongPredicate test) {
        return StreamSupport.longStream(spliterator(), isParallel()).onClose(this::close).takeWhile(test);
    }

    default LongStream dropWhile(LongPredicate test) {
        return StreamSupport.longStream(spliterator(), isParallel()).onClose(this::close).dropWhile(test);
    }

    void forEach(LongConsumer action);

    void forEachOrdered(LongConsumer action);

    long count();

    boolean anyMatch(LongPredicate test);

    boolean allMatch(LongPredicate test);

    boolean noneMatch(LongPredicate test);

    OptionalLong findFirst();

    OptionalLong findAny();

    Stream<Long> boxed();

    DoubleStream asDoubleStream();

    long[] toArray();

    long reduce(long identity, LongBinaryOperator operator);

    OptionalLong reduce(LongBinaryOperator operator);

    <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner);

    long sum();

    OptionalLong min();

    OptionalLong max();

    OptionalDouble average();

    LongSummaryStatistics summaryStatistics();

    LongStream sequential();

    LongStream parallel();

    PrimitiveIterator.OfLong iterator();

    Spliterator.OfLong spliterator();

    default LongStream mapMulti(LongMapMultiConsumer mapper) {
        Objects.requireNonNull(mapper);
        return flatMap(element -> {
            Builder results = builder();
            mapper.accept(element, results);
            return results.build();
        });
    }

    static Builder builder() {
        return new LongPipeline.Gathering();
    }

    static LongStream empty() {
        return Arrays.stream(new long[0]);
    }

    static LongStream of(long element) {
        return Arrays.stream(new long[] {element});
    }

    static LongStream of(long... elements) {
        return Arrays.stream(elements);
    }

    static LongStream range(long first, long end) {
        return new LongPipeline(null, new Sources.Range(first, end - 1L, first >= end));
    }

    static LongStream rangeClosed(long first, long last) {
        return new LongPipeline(null, new Sources.Range(first, last, first > last));
    }

    static LongStream iterate(long seed, LongUnaryOperator successor) {
        return LongPipeline.iterate(seed, null, successor);
    }

    static LongStream iterate(long seed, LongPredicate test, LongUnaryOperator successor) {
        Objects.requireNonNull(test);
        return LongPipeline.iterate(seed, test, successor);
    }

    static LongStream generate(LongSupplier supplier) {
        Objects.requireNonNull(supplier);
        return new LongPipeline(null, Sources.generateNumbers(supplier));
    }

    static LongStream concat(LongStream first, LongStream second) {
        return new LongPipeline(null, Sources.concat(first, second)).closing(first, second);
    }

    /** Takes elements one by one, then becomes their stream. */
    interface Builder extends LongConsumer {
        void accept(long element);

        default Builder add(long element) {
            accept(element);
            return this;
        }

        LongStream build();
    }

    /** Replaces an element with any number of others. */
    @FunctionalInterface
    interface LongMapMultiConsumer {
        void accept(long element, LongConsumer results);
    }
}
