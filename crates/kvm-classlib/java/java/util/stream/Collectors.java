package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The usual collectors. */
@SuppressWarnings("unchecked")
public final class Collectors {
    private Collectors() {}

    private static <A> BinaryOperator<A> intoLeft(BiConsumer<A, A> absorb) {
        return (left, right) -> {
            absorb.accept(left, right);
            return left;
        };
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> factory) {
        return new Recipe<T, C, C>(factory, Collection::add, intoLeft(Collection::addAll), null);
    }

    public static <T> Collector<T, ?, List<T>> toList() {
        return new Recipe<T, ArrayList<T>, List<T>>(ArrayList::new, ArrayList::add, intoLeft(ArrayList::addAll), null);
    }

    public static <T> Collector<T, ?, Set<T>> toSet() {
        BinaryOperator<HashSet<T>> absorb = intoLeft(HashSet::addAll);
        return new Recipe<T, HashSet<T>, Set<T>>(HashSet::new, HashSet::add,
                (left, right) -> left.size() < right.size() ? absorb.apply(right, left) : absorb.apply(left, right),
                null).with(Recipe.UNORDERED);
    }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return collectingAndThen(Collectors.<T>toList(), List::copyOf);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return collectingAndThen(Collectors.<T>toSet(), Set::copyOf);
    }

    public static Collector<CharSequence, ?, String> joining() {
        return new Recipe<CharSequence, StringBuilder, String>(
                StringBuilder::new, StringBuilder::append, StringBuilder::append, StringBuilder::toString);
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return new Recipe<CharSequence, StringJoiner, String>(() -> new StringJoiner(delimiter, prefix, suffix),
                StringJoiner::add, StringJoiner::merge, StringJoiner::toString);
    }

    /** The downstream collector with another accumulator. */
    private static <T, A, R> Collector<T, ?, R> feeding(Collector<?, A, R> downstream, BiConsumer<A, T> accumulator) {
        return new Recipe<>(downstream.supplier(), accumulator, downstream.combiner(), Recipe.finisherOf(downstream))
                .like(downstream);
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> mapper, Collector<? super U, A, R> downstream) {
        BiConsumer<A, ? super U> accumulator = downstream.accumulator();
        return feeding(downstream, (A container, T element) -> accumulator.accept(container, mapper.apply(element)));
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(
            Function<? super T, ? extends Stream<? extends U>> mapper, Collector<? super U, A, R> downstream) {
        BiConsumer<A, ? super U> accumulator = downstream.accumulator();
        return feeding(downstream, (A container, T element) -> {
            try (Stream<? extends U> results = mapper.apply(element)) {
                if (results != null) {
                    results.forEach(result -> accumulator.accept(container, result));
                }
            }
        });
    }

    public static <T, A, R> Collector<T, ?, R> filtering(
            Predicate<? super T> test, Collector<? super T, A, R> downstream) {
        BiConsumer<A, ? super T> accumulator = downstream.accumulator();
        return feeding(downstream, (A container, T element) -> {
            if (test.test(element)) {
                accumulator.accept(container, element);
            }
        });
    }

    public static <T, A, R, S> Collector<T, A, S> collectingAndThen(Collector<T, A, R> first, Function<R, S> then) {
        return new Recipe<T, A, S>(
                first.supplier(), first.accumulator(), first.combiner(), first.finisher().andThen(then)).like(first);
    }

    public static <T> Collector<T, ?, Long> counting() {
        return new Recipe<T, long[], Long>(() -> new long[1], (count, element) -> count[0]++,
                (left, right) -> new long[] {left[0] + right[0]}, count -> count[0]);
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>maxBy(order));
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> mapper) {
        return new Recipe<T, int[], Integer>(() -> new int[1], (sum, element) -> sum[0] += mapper.applyAsInt(element),
                (left, right) -> new int[] {left[0] + right[0]}, sum -> sum[0]);
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> mapper) {
        return intSummary(mapper, IntSummaryStatistics::getAverage);
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> mapper) {
        return intSummary(mapper, null);
    }

    private static <T, R> Collector<T, ?, R> intSummary(
            ToIntFunction<? super T> mapper, Function<IntSummaryStatistics, R> finisher) {
        return new Recipe<T, IntSummaryStatistics, R>(IntSummaryStatistics::new,
                (summary, element) -> summary.accept(mapper.applyAsInt(element)),
                intoLeft(IntSummaryStatistics::combine), finisher);
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> mapper) {
        return new Recipe<T, long[], Long>(() -> new long[1], (sum, element) -> sum[0] += mapper.applyAsLong(element),
                (left, right) -> new long[] {left[0] + right[0]}, sum -> sum[0]);
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> mapper) {
        return longSummary(mapper, LongSummaryStatistics::getAverage);
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> mapper) {
        return longSummary(mapper, null);
    }

    private static <T, R> Collector<T, ?, R> longSummary(
            ToLongFunction<? super T> mapper, Function<LongSummaryStatistics, R> finisher) {
        return new Recipe<T, LongSummaryStatistics, R>(LongSummaryStatistics::new,
                (summary, element) -> summary.accept(mapper.applyAsLong(element)),
                intoLeft(LongSummaryStatistics::combine), finisher);
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> mapper) {
        return doubleSummary(mapper, DoubleSummaryStatistics::getSum);
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> mapper) {
        return doubleSummary(mapper, DoubleSummaryStatistics::getAverage);
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> mapper) {
        return doubleSummary(mapper, null);
    }

    private static <T, R> Collector<T, ?, R> doubleSummary(
            ToDoubleFunction<? super T> mapper, Function<DoubleSummaryStatistics, R> finisher) {
        return new Recipe<T, DoubleSummaryStatistics, R>(DoubleSummaryStatistics::new,
                (summary, element) -> summary.accept(mapper.applyAsDouble(element)),
                intoLeft(DoubleSummaryStatistics::combine), finisher);
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> operator) {
        return reducing(identity, (T element) -> element, operator);
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> operator) {
        return new Recipe<T, Reduction<T>, Optional<T>>(() -> new Reduction<>(operator), Reduction::add,
                Reduction::combine, reduction -> Optional.ofNullable(reduction.result));
    }

    public static <T, U> Collector<T, ?, U> reducing(
            U identity, Function<? super T, ? extends U> mapper, BinaryOperator<U> operator) {
        return new Recipe<T, Reduction<U>, U>(() -> new Reduction<>(operator).add(identity),
                (reduction, element) -> reduction.add(mapper.apply(element)), Reduction::combine,
                reduction -> reduction.result);
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(
            Function<? super T, ? extends K> classifier) {
        return groupingBy(classifier, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> classifier, Collector<? super T, A, D> downstream) {
        return groupingBy(classifier, HashMap::new, downstream);
    }

    public static <T, K, A, D, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> classifier, Supplier<M> factory, Collector<? super T, A, D> downstream) {
        return Collectors.<T, K, A, D, M>intoGroups(classifier, factory, downstream);
    }

    public static <T, K> Collector<T, ?, ConcurrentMap<K, List<T>>> groupingByConcurrent(
            Function<? super T, ? extends K> classifier) {
        return groupingByConcurrent(classifier, Collectors.<T>toList());
    }

    public static <T, K, A, D> Collector<T, ?, ConcurrentMap<K, D>> groupingByConcurrent(
            Function<? super T, ? extends K> classifier, Collector<? super T, A, D> downstream) {
        return groupingByConcurrent(classifier, ConcurrentHashMap::new, downstream);
    }

    public static <T, K, A, D, M extends ConcurrentMap<K, D>> Collector<T, ?, M> groupingByConcurrent(
            Function<? super T, ? extends K> classifier, Supplier<M> factory, Collector<? super T, A, D> downstream) {
        return Collectors.<T, K, A, D, M>intoGroups(classifier, factory, downstream).with(Recipe.UNORDERED);
    }

    /** The map holds each group's container while it fills, and then the group's result. */
    private static <T, K, A, D, M> Recipe<T, Map<K, A>, M> intoGroups(
            Function<? super T, ? extends K> classifier, Supplier<M> factory, Collector<? super T, A, D> downstream) {
        Supplier<A> supplier = downstream.supplier();
        Function<K, A> newGroup = key -> supplier.get();
        BiConsumer<A, ? super T> accumulator = downstream.accumulator();
        BinaryOperator<A> combiner = downstream.combiner();
        Function<A, D> finisher = Recipe.finisherOf(downstream);
        return new Recipe<>((Supplier<Map<K, A>>) factory, (groups, element) -> {
            K key = classifier.apply(element);
            if (key == null) {
                throw new NullPointerException("element cannot be mapped to a null key");
            }
            accumulator.accept(groups.computeIfAbsent(key, newGroup), element);
        }, intoLeft((left, right) -> right.forEach((key, group) -> left.merge(key, group, combiner))),
                finisher == null ? null : groups -> {
                    groups.replaceAll((key, group) -> (A) finisher.apply(group));
                    return (M) groups;
                });
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> test) {
        return partitioningBy(test, Collectors.<T>toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> test, Collector<? super T, A, D> downstream) {
        BiConsumer<A, ? super T> accumulator = downstream.accumulator();
        BiConsumer<Object[], T> sorter =
                (pair, element) -> accumulator.accept((A) pair[test.test(element) ? 1 : 0], element);
        return Collectors.<T, A, A, D, D, Map<Boolean, D>>intoPair(downstream, downstream, sorter, (failed, passed) -> {
            Map<Boolean, D> parts = new HashMap<>();
            parts.put(false, failed);
            parts.put(true, passed);
            return Collections.unmodifiableMap(parts);
        });
    }

    public static <T, R1, R2, R> Collector<T, ?, R> teeing(Collector<? super T, ?, R1> first,
            Collector<? super T, ?, R2> second, BiFunction<? super R1, ? super R2, R> merger) {
        BiConsumer<Object, T> firstAccumulator = (BiConsumer<Object, T>) first.accumulator();
        BiConsumer<Object, T> secondAccumulator = (BiConsumer<Object, T>) second.accumulator();
        return intoPair(first, second, (Object[] pair, T element) -> {
            firstAccumulator.accept(pair[0], element);
            secondAccumulator.accept(pair[1], element);
        }, Objects.requireNonNull(merger));
    }

    /** Runs two collectors side by side, their containers in an array of two. */
    private static <T, A1, A2, R1, R2, R> Collector<T, ?, R> intoPair(Collector<?, A1, R1> first,
            Collector<?, A2, R2> second, BiConsumer<Object[], T> accumulator,
            BiFunction<? super R1, ? super R2, R> merger) {
        return new Recipe<T, Object[], R>(() -> new Object[] {first.supplier().get(), second.supplier().get()},
                accumulator,
                (left, right) -> new Object[] {
                    first.combiner().apply((A1) left[0], (A1) right[0]),
                    second.combiner().apply((A2) left[1], (A2) right[1])
                },
                pair -> merger.apply(first.finisher().apply((A1) pair[0]), second.finisher().apply((A2) pair[1])));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return Collectors.<T, K, U, Map<K, U>>intoMap(key, value, Collectors::putUnique, HashMap::new);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merger) {
        return toMap(key, value, merger, HashMap::new);
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merger,
            Supplier<M> factory) {
        return Collectors.<T, K, U, M>intoMap(key, value, (map, k, v) -> map.merge(k, v, merger), factory);
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return Collectors.<T, K, U, ConcurrentMap<K, U>>intoMap(
                key, value, Collectors::putUnique, ConcurrentHashMap::new).with(Recipe.CONCURRENT | Recipe.UNORDERED);
    }

    public static <T, K, U> Collector<T, ?, ConcurrentMap<K, U>> toConcurrentMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merger) {
        return toConcurrentMap(key, value, merger, ConcurrentHashMap::new);
    }

    public static <T, K, U, M extends ConcurrentMap<K, U>> Collector<T, ?, M> toConcurrentMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merger,
            Supplier<M> factory) {
        return Collectors.<T, K, U, M>intoMap(key, value, (map, k, v) -> map.merge(k, v, merger), factory)
                .with(Recipe.CONCURRENT | Recipe.UNORDERED);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        Objects.requireNonNull(key);
        Objects.requireNonNull(value);
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), Map::copyOf);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value, BinaryOperator<U> merger) {
        Objects.requireNonNull(key);
        Objects.requireNonNull(value);
        Objects.requireNonNull(merger);
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value, merger), Map::copyOf);
    }

    private static <T, K, U, M extends Map<K, U>> Recipe<T, M, M> intoMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, Insertion<K, U> insertion, Supplier<M> factory) {
        return new Recipe<>(factory, (map, element) -> insertion.insert(map, key.apply(element), value.apply(element)),
                intoLeft((left, right) -> right.forEach((k, v) -> insertion.insert(left, k, v))), null);
    }

    private static <K, U> void putUnique(Map<K, U> map, K key, U value) {
        U earlier = map.putIfAbsent(key, Objects.requireNonNull(value));
        if (earlier != null) {
            throw new IllegalStateException(
                    "Duplicate key " + key + " (attempted merging values " + earlier + " and " + value + ")");
        }
    }

    private interface Insertion<K, U> {
        void insert(Map<K, U> map, K key, U value);
    }

    private static final class Reduction<T> {
        private final BinaryOperator<T> operator;
        private boolean started;
        T result;

        Reduction(BinaryOperator<T> operator) {
            this.operator = operator;
        }

        Reduction<T> add(T element) {
            result = started ? operator.apply(result, element) : element;
            started = true;
            return this;
        }

        Reduction<T> combine(Reduction<T> other) {
            return other.started ? add(other.result) : this;
        }
    }
}
