package java.util;

import java.io.Serializable;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The comparators that are made of functions and of other comparators. They are classes so as to have serial forms. */
@SuppressWarnings("unchecked")
final class DerivedOrders {
    private DerivedOrders() {}

    static final class Chained<T> implements Comparator<T>, Serializable {
        private final Comparator<T> order;
        private final Comparator<? super T> tieBreaker;

        Chained(Comparator<T> order, Comparator<? super T> tieBreaker) {
            this.order = order;
            this.tieBreaker = tieBreaker;
        }

        public int compare(T a, T b) {
            int result = order.compare(a, b);
            return result != 0 ? result : tieBreaker.compare(a, b);
        }
    }

    static final class ByKey<T, U extends Comparable<? super U>> implements Comparator<T>, Serializable {
        private final Function<? super T, ? extends U> key;

        ByKey(Function<? super T, ? extends U> key) {
            this.key = key;
        }

        public int compare(T a, T b) {
            return key.apply(a).compareTo(key.apply(b));
        }
    }

    static final class ByOrderedKey<T, U> implements Comparator<T>, Serializable {
        private final Function<? super T, ? extends U> key;
        private final Comparator<? super U> order;

        ByOrderedKey(Function<? super T, ? extends U> key, Comparator<? super U> order) {
            this.key = key;
            this.order = order;
        }

        public int compare(T a, T b) {
            return order.compare(key.apply(a), key.apply(b));
        }
    }

    static final class ByInt<T> implements Comparator<T>, Serializable {
        private final ToIntFunction<? super T> key;

        ByInt(ToIntFunction<? super T> key) {
            this.key = key;
        }

        public int compare(T a, T b) {
            return Integer.compare(key.applyAsInt(a), key.applyAsInt(b));
        }
    }

    static final class ByLong<T> implements Comparator<T>, Serializable {
        private final ToLongFunction<? super T> key;

        ByLong(ToLongFunction<? super T> key) {
            this.key = key;
        }

        public int compare(T a, T b) {
            return Long.compare(key.applyAsLong(a), key.applyAsLong(b));
        }
    }

    static final class ByDouble<T> implements Comparator<T>, Serializable {
        private final ToDoubleFunction<? super T> key;

        ByDouble(ToDoubleFunction<? super T> key) {
            this.key = key;
        }

        public int compare(T a, T b) {
            return Double.compare(key.applyAsDouble(a), key.applyAsDouble(b));
        }
    }

    static final class ByEntryKey<K, V> implements Comparator<Map.Entry<K, V>>, Serializable {
        private final Comparator<? super K> order;

        ByEntryKey(Comparator<? super K> order) {
            this.order = order;
        }

        public int compare(Map.Entry<K, V> a, Map.Entry<K, V> b) {
            K first = a.getKey();
            return order == null ? ((Comparable<K>) first).compareTo(b.getKey()) : order.compare(first, b.getKey());
        }
    }

    static final class ByEntryValue<K, V> implements Comparator<Map.Entry<K, V>>, Serializable {
        private final Comparator<? super V> order;

        ByEntryValue(Comparator<? super V> order) {
            this.order = order;
        }

        public int compare(Map.Entry<K, V> a, Map.Entry<K, V> b) {
            V first = a.getValue();
            return order == null ? ((Comparable<V>) first).compareTo(b.getValue()) : order.compare(first, b.getValue());
        }
    }

    static final class WithNulls<T> implements Comparator<T>, Serializable {
        private final int nullRank;
        private final Comparator<? super T> order;

        WithNulls(int nullRank, Comparator<? super T> order) {
            this.nullRank = nullRank;
            this.order = order;
        }

        public int compare(T a, T b) {
            if (a == null || b == null) {
                return a == b ? 0 : a == null ? nullRank : -nullRank;
            }
            return order == null ? 0 : order.compare(a, b);
        }
    }
}
