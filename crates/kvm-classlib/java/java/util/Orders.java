package java.util;

import java.io.Serializable;

/** The comparators that the library itself provides. */
final class Orders {
    private Orders() {}

    @SuppressWarnings("unchecked")
    static <T> Comparator<T> natural() {
        return (Comparator<T>) Natural.ASCENDING;
    }

    /** Null stands for the natural order throughout the API. */
    static <T> Comparator<T> orNatural(Comparator<T> order) {
        return order != null ? order : Orders.<T>natural();
    }

    @SuppressWarnings("unchecked")
    static <T> Comparator<T> reverse(Comparator<T> order) {
        if (order == null || order == Natural.ASCENDING) {
            return (Comparator<T>) Natural.DESCENDING;
        }
        if (order == Natural.DESCENDING) {
            return natural();
        }
        return order instanceof Reversed ? ((Reversed<T>) order).forward : new Reversed<>(order);
    }

    /** Orders null below ({@code nullRank} -1) or above (1) the rest, which all tie if {@code order} is null. */
    static <T> Comparator<T> withNulls(int nullRank, Comparator<? super T> order) {
        return new DerivedOrders.WithNulls<>(nullRank, order);
    }

    static final class Natural implements Comparator<Object>, Serializable {
        static final Comparator<?> ASCENDING = new Natural(true);
        static final Comparator<?> DESCENDING = new Natural(false);
        private final boolean ascending;

        Natural(boolean ascending) {
            this.ascending = ascending;
        }

        @SuppressWarnings("unchecked")
        public int compare(Object a, Object b) {
            return ascending ? ((Comparable<Object>) a).compareTo(b) : ((Comparable<Object>) b).compareTo(a);
        }
    }

    static final class Reversed<T> implements Comparator<T>, Serializable {
        final Comparator<T> forward;

        Reversed(Comparator<T> forward) {
            this.forward = forward;
        }

        public int compare(T a, T b) {
            return forward.compare(b, a);
        }

        public boolean equals(Object other) {
            return other instanceof Reversed && forward.equals(((Reversed<?>) other).forward);
        }

        public int hashCode() {
            return ~forward.hashCode();
        }
    }
}
