package java.util;

/**
 * The stable sort of objects. It merges the runs that the input already has, so ordered or reversed input costs n
 * comparisons. A null order is the natural one, tested in place because a branch is cheaper than a call.
 */
@SuppressWarnings("unchecked")
final class MergeSort {
    private static final int SHORTEST_RUN = 32;
    private final Object[] array;
    private final Comparator<Object> order;
    private final int end;
    /** Where the part that no run covers yet begins. */
    private int unread;
    private Object[] spare;

    private MergeSort(Object[] array, int from, int to, Comparator<Object> order) {
        this.array = array;
        this.order = order;
        unread = from;
        end = to;
    }

    static void sort(Object[] array, int from, int to, Comparator<?> order) {
        MergeSort sort = new MergeSort(array, from, to, order == Orders.natural() ? null : (Comparator<Object>) order);
        sort.extendSorted(to - from);
    }

    /** Sorts the next {@code count} elements or more. Each merge about doubles the sorted part. */
    private void extendSorted(int count) {
        int start = unread;
        readRun();
        while (unread < end && unread - start < count) {
            int middle = unread;
            int missing = count - (middle - start);
            extendSorted(Math.min(middle - start, missing));
            merge(start, middle, unread);
        }
    }

    private boolean less(Object a, Object b) {
        return (order == null ? ((Comparable<Object>) a).compareTo(b) : order.compare(a, b)) < 0;
    }

    private void readRun() {
        Object[] a = array;
        int start = unread;
        int next = start + 1;
        if (next >= end) {
            unread = end;
            return;
        }
        boolean descending = less(a[next++], a[start]);
        while (next < end && less(a[next], a[next - 1]) == descending) {
            next++;
        }
        for (int low = start, high = next - 1; descending && low < high; low++, high--) {
            Object element = a[low];
            a[low] = a[high];
            a[high] = element;
        }
        for (int wanted = start + Math.min(SHORTEST_RUN, end - start); next < wanted; next++) {
            Object element = a[next];
            int place = placeAfterEquals(element, start, next);
            System.arraycopy(a, place, a, place + 1, next - place);
            a[place] = element;
        }
        unread = next;
    }

    private int placeAfterEquals(Object element, int low, int high) {
        Object[] a = array;
        Comparator<Object> by = order;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if ((by == null ? ((Comparable<Object>) element).compareTo(a[middle]) : by.compare(
                    element, a[middle])) < 0) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private void merge(int start, int middle, int stop) {
        Object[] a = array;
        Comparator<Object> by = order;
        int out = placeAfterEquals(a[middle], start, middle);
        int count = middle - out;
        if (count == 0) {
            return;
        }
        if (spare == null || spare.length < count) {
            spare = new Object[middle - start];
        }
        Object[] lefts = spare;
        System.arraycopy(a, out, lefts, 0, count);
        int taken = 0;
        Object left = lefts[0];
        Object right = a[middle];
        try {
            while (true) {
                if ((by == null ? ((Comparable<Object>) right).compareTo(left) : by.compare(right, left)) < 0) {
                    a[out++] = right;
                    if (++middle == stop) {
                        return;
                    }
                    right = a[middle];
                } else {
                    a[out++] = left;
                    if (++taken == count) {
                        return;
                    }
                    left = lefts[taken];
                }
            }
        } finally {
            // Also when the comparator throws, so that no element is lost.
            System.arraycopy(lefts, taken, a, out, count - taken);
        }
    }
}
