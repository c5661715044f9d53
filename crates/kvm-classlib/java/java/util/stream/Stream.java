package java.util.stream;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** A lazy sequence of objects, used once. */
public interface Stream<T> extends BaseStream<T, Stream<T>> {
    Stream<T> filter(Predicate<? super T> test);

    <R> Stream<R> map(Function<? super T, ? extends R> mapper);

    IntStream mapToInt(ToIntFunction<? super T> mapper);

    LongStream mapToLong(ToLongFunction<? super T> mapper);

    DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper);

    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper);

    IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper);

    LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper);

    DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper);

    Stream<T> distinct();

    Stream<T> sorted();

    Stream<T> sorted(Comparator<? super T> order);

    Stream<T> peek(Consumer<? super T> action);

    Stream<T> limit(long count);

    Stream<T> skip(long count);

    default <R> Stream<R> gather(Gatherer<? super T, ?, R> gatherer) {
        return StreamSupport.stream(spliterator(), isParallel()).onClose(this::close).gather(gatherer);
    }

    default Stream<T> takeWhile(Predicate<? super T> test) {
        return StreamSupport.stream(spliterator(), isParallel()).onClose(this::close).takeWhile(test);
    }

    default Stream<T> dropWhile(Predicate<? super T> test) {
        return StreamSupport.stream(spliterator(), isParallel()).onClose(this::close).dropWhile(test);
    }

    void forEach(Consumer<? super T> action);

    void forEachOrdered(Consumer<? super T> action);

    long count();

    boolean anyMatch(Predicate<? super T> test);

    boolean allMatch(Predicate<? super T> test);

    boolean noneMatch(Predicate<? super T> test);

    Optional<T> findFirst();

    Optional<T> findAny();

    Object[] toArray();

    <A> A[] toArray(IntFunction<A[]> generator);

    T reduce(T identity, BinaryOperator<T> operator);

    Optional<T> reduce(BinaryOperator<T> operator);

    <U> U reduce(U identity, BiFunction<U, ? super T, U> operator, BinaryOperator<U> combiner);

    <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner);

    <R, A> R collect(Collector<? super T, A, R> collector);

    Optional<T> min(Comparator<? super T> order);

    Optional<T> max(Comparator<? super T> order);

    default List<T> toList() {
        @SuppressWarnings("unchecked")
        T[] elements = (T[]) toArray();
        return Collections.unmodifiableList(Arrays.asList(elements));
    }

    default <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> mapper) {
        Objects.requireNonNull(mapper);
        return flatMap(element -> {
            Builder<R> results = builder();
            mapper.accept(element, results);
            return results.build();
        });
    }

    default IntStream mapMultiToInt(BiConsumer<? super T, ? super IntConsumer> mapper) {
        Objects.requireNonNull(mapper);
        return flatMapToInt(element -> {
            IntStream.Builder results = IntStream.builder();
            mapper.accept(element, results);
            return results.build();
        });
    }

    default LongStream mapMultiToLong(BiConsumer<? super T, ? super LongConsumer> mapper) {
        Objects.requireNonNull(mapper);
        return flatMapToLong(element -> {
            LongStream.Builder results = LongStream.builder();
            mapper.accept(element, results);
            return results.build();
        });
    }

    default DoubleStream mapMultiToDouble(BiConsumer<? super T, ? super DoubleConsumer> mapper) {
        Objects.requireNonNull(mapper);
        return flatMapToDouble(element -> {
            DoubleStream.Builder results = DoubleStream.builder();
            mapper.accept(element, results);
            return results.build();
        });
    }

    static <T> Builder<T> builder() {
        return new ObjectPipeline.Gathering<>();
    }

    static <T> Stream<T> empty() {
        return StreamSupport.stream(Spliterators.<T>emptySpliterator(), false);
    }

    static <T> Stream<T> of(T element) {
        return StreamSupport.stream(Spliterators.<T>spliterator(new Object[] {element}, Spliterator.ORDERED), false);
    }

    static <T> Stream<T> ofNullable(T element) {
        return element == null ? empty() : of(element);
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    static <T> Stream<T> of(T... elements) {
        return Arrays.stream(elements);
    }

    static <T> Stream<T> iterate(T seed, UnaryOperator<T> successor) {
        return new ObjectPipeline<>(null, Sources.iterate(seed, null, successor));
    }

    static <T> Stream<T> iterate(T seed, Predicate<? super T> test, UnaryOperator<T> successor) {
        return new ObjectPipeline<>(null, Sources.iterate(seed, Objects.requireNonNull(test), successor));
    }

    static <T> Stream<T> generate(Supplier<? extends T> supplier) {
        return new ObjectPipeline<>(null, Sources.generate(supplier));
    }

    static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        return new ObjectPipeline<T>(null, Sources.concat(first, second)).closing(first, second);
    }

    /** Takes elements one by one, then becomes their stream. */
    interface Builder<T> extends Consumer<T> {
        void accept(T element);

        default Builder<T> add(T element) {
            accept(element);
            return this;
        }

        Stream<T> build();
    }
}
