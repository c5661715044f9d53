package java.util;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** An ordering of objects. */
@FunctionalInterface
public interface Comparator<T> {
    int compare(T a, T b);

    boolean equals(Object other);

    default Comparator<T> reversed() {
        return Collections.reverseOrder(this);
    }

    default Comparator<T> thenComparing(Comparator<? super T> tieBreaker) {
        return new DerivedOrders.Chained<>(this, Objects.requireNonNull(tieBreaker));
    }

    default <U> Comparator<T> thenComparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return thenComparing(comparing(key, order));
    }

    default <U extends Comparable<? super U>> Comparator<T> thenComparing(Function<? super T, ? extends U> key) {
        return thenComparing(comparing(key));
    }

    default Comparator<T> thenComparingInt(ToIntFunction<? super T> key) {
        return thenComparing(comparingInt(key));
    }

    default Comparator<T> thenComparingLong(ToLongFunction<? super T> key) {
        return thenComparing(comparingLong(key));
    }

    default Comparator<T> thenComparingDouble(ToDoubleFunction<? super T> key) {
        return thenComparing(comparingDouble(key));
    }

    static <T extends Comparable<? super T>> Comparator<T> naturalOrder() {
        return Orders.natural();
    }

    static <T extends Comparable<? super T>> Comparator<T> reverseOrder() {
        return Collections.reverseOrder();
    }

    static <T> Comparator<T> nullsFirst(Comparator<? super T> order) {
        return Orders.withNulls(-1, order);
    }

    static <T> Comparator<T> nullsLast(Comparator<? super T> order) {
        return Orders.withNulls(1, order);
    }

    static <T, U> Comparator<T> comparing(Function<? super T, ? extends U> key, Comparator<? super U> order) {
        return new DerivedOrders.ByOrderedKey<>(Objects.requireNonNull(key), Objects.requireNonNull(order));
    }

    static <T, U extends Comparable<? super U>> Comparator<T> comparing(Function<? super T, ? extends U> key) {
        return new DerivedOrders.ByKey<T, U>(Objects.requireNonNull(key));
    }

    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) {
        return new DerivedOrders.ByInt<>(Objects.requireNonNull(key));
    }

    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) {
        return new DerivedOrders.ByLong<>(Objects.requireNonNull(key));
    }

    static <T> Comparator<T> comparingDouble(ToDoubleFunction<? super T> key) {
        return new DerivedOrders.ByDouble<>(Objects.requireNonNull(key));
    }
}
