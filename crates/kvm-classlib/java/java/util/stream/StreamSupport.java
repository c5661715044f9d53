package java.util.stream;

import java.kvm.Source;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Supplier;

/** Makes streams from spliterators. A parallel stream runs on the calling thread, as a sequential one does. */
public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> elements, boolean parallel) {
        Stream<T> stream = new ObjectPipeline<T>(null, Sources.of(elements));
        return parallel ? stream.parallel() : stream;
    }

    public static <T> Stream<T> stream(Supplier<? extends Spliterator<T>> supplier, int traits, boolean parallel) {
        Objects.requireNonNull(supplier);
        return new ObjectPipeline<T>(null, Sources.late(() -> Sources.of(supplier.get()), traits)).parallel(parallel);
    }

    public static IntStream intStream(Spliterator.OfInt elements, boolean parallel) {
        return new IntPipeline(null, Sources.ofNumbers(elements)).parallel(parallel);
    }

    public static IntStream intStream(
            Supplier<? extends Spliterator.OfInt> supplier, int traits, boolean parallel) {
        Objects.requireNonNull(supplier);
        Source<?> source = Sources.late(() -> Sources.ofNumbers(supplier.get()), traits);
        return new IntPipeline(null, source).parallel(parallel);
    }

    public static LongStream longStream(Spliterator.OfLong elements, boolean parallel) {
        return new LongPipeline(null, Sources.ofNumbers(elements)).parallel(parallel);
    }

    public static LongStream longStream(
            Supplier<? extends Spliterator.OfLong> supplier, int traits, boolean parallel) {
        Objects.requireNonNull(supplier);
        Source<?> source = Sources.late(() -> Sources.ofNumbers(supplier.get()), traits);
        return new LongPipeline(null, source).parallel(parallel);
    }

    public static DoubleStream doubleStream(Spliterator.OfDouble elements, boolean parallel) {
        return new DoublePipeline(null, Sources.ofNumbers(elements)).parallel(parallel);
    }

    public static DoubleStream doubleStream(
            Supplier<? extends Spliterator.OfDouble> supplier, int traits, boolean parallel) {
        Objects.requireNonNull(supplier);
        Source<?> source = Sources.late(() -> Sources.ofNumbers(supplier.get()), traits);
        return new DoublePipeline(null, source).parallel(parallel);
    }
}
