package java.util;

import java.util.function.Predicate;

/** Operations on the used part of an array, shared by the array-backed collections. */
final class ObjectArrays {
    private ObjectArrays() {}

    /** A plain {@code Object[]} of the given length that starts with the first {@code count} elements. */
    static Object[] resized(Object[] array, int count, int length) {
        Object[] copy = new Object[length];
        System.arraycopy(array, 0, copy, 0, count);
        return copy;
    }

    /** The elements in a plain {@code Object[]} that nobody else holds, whatever {@code toArray} returns. */
    static Object[] snapshot(Collection<?> source) {
        Object[] array = source.toArray();
        return resized(array, array.length, array.length);
    }

    static int find(Object[] array, int from, int to, Object wanted) {
        for (int i = from; i < to; i++) {
            if (wanted == null ? array[i] == null : wanted.equals(array[i])) {
                return i;
            }
        }
        return -1;
    }

    static int findLast(Object[] array, int from, Object wanted) {
        for (int i = from; i >= 0; i--) {
            if (wanted == null ? array[i] == null : wanted.equals(array[i])) {
                return i;
            }
        }
        return -1;
    }

    /** Flags the elements that pass, or returns null if none does. Nothing moves, so the filter may read or throw. */
    @SuppressWarnings("unchecked")
    static <E> boolean[] select(Object[] array, int count, Predicate<? super E> filter) {
        Objects.requireNonNull(filter);
        boolean[] selected = null;
        for (int i = 0; i < count; i++) {
            if (filter.test((E) array[i])) {
                if (selected == null) {
                    selected = new boolean[count];
                }
                selected[i] = true;
            }
        }
        return selected;
    }

    /** Closes up over the flagged elements, and returns how many are left. */
    static int compact(Object[] array, boolean[] doomed) {
        int kept = 0;
        for (int i = 0; i < doomed.length; i++) {
            if (!doomed[i]) {
                array[kept++] = array[i];
            }
        }
        return kept;
    }
}
