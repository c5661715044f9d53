package java.util;

/** Sorts ints and longs in place: quicksort, with heapsort for a range that keeps splitting badly. */
final class NumberSort {
    private static final int SHORTEST_SPLIT = 16;

    private NumberSort() {}

    private static int splitBudget(int count) {
        return 2 * (32 - Integer.numberOfLeadingZeros(count));
    }

    static void sort(int[] a, int from, int to) {
        quicksort(a, from, to - 1, splitBudget(to - from));
    }

    private static void quicksort(int[] a, int first, int last, int budget) {
        while (last - first >= SHORTEST_SPLIT) {
            if (--budget < 0) {
                heapsort(a, first, last - first + 1);
                return;
            }
            int quarter = (last - first) >> 2;
            int x = a[first + quarter];
            int y = a[first + 2 * quarter];
            int pivot = Math.max(Math.min(x, y), Math.min(Math.max(x, y), a[last - quarter]));
            int low = first;
            int high = last;
            while (low <= high) {
                while ((x = a[low]) < pivot) {
                    low++;
                }
                while ((y = a[high]) > pivot) {
                    high--;
                }
                if (low <= high) {
                    a[low++] = y;
                    a[high--] = x;
                }
            }
            quicksort(a, first, high, budget);
            first = low;
        }
        for (int next = first + 1; next <= last; next++) {
            int value = a[next];
            int place = next;
            for (int before; place > first && (before = a[place - 1]) > value; place--) {
                a[place] = before;
            }
            a[place] = value;
        }
    }

    private static void heapsort(int[] a, int base, int count) {
        for (int parent = count / 2 - 1; parent >= 0; parent--) {
            sink(a, base, count, parent, a[base + parent]);
        }
        while (--count > 0) {
            int value = a[base + count];
            a[base + count] = a[base];
            sink(a, base, count, 0, value);
        }
    }

    private static void sink(int[] a, int base, int count, int hole, int value) {
        while (hole < count >> 1) {
            int child = 2 * hole + 1;
            if (child + 1 < count && a[base + child + 1] > a[base + child]) {
                child++;
            }
            if (a[base + child] <= value) {
                break;
            }
            a[base + hole] = a[base + child];
            hole = child;
        }
        a[base + hole] = value;
    }

    static void sort(long[] a, int from, int to) {
        quicksort(a, from, to - 1, splitBudget(to - from));
    }

    private static void quicksort(long[] a, int first, int last, int budget) {
        while (last - first >= SHORTEST_SPLIT) {
            if (--budget < 0) {
                heapsort(a, first, last - first + 1);
                return;
            }
            int quarter = (last - first) >> 2;
            long x = a[first + quarter];
            long y = a[first + 2 * quarter];
            long pivot = Math.max(Math.min(x, y), Math.min(Math.max(x, y), a[last - quarter]));
            int low = first;
            int high = last;
            while (low <= high) {
                while ((x = a[low]) < pivot) {
                    low++;
                }
                while ((y = a[high]) > pivot) {
                    high--;
                }
                if (low <= high) {
                    a[low++] = y;
                    a[high--] = x;
                }
            }
            quicksort(a, first, high, budget);
            first = low;
        }
        for (int next = first + 1; next <= last; next++) {
            long value = a[next];
            int place = next;
            for (long before; place > first && (before = a[place - 1]) > value; place--) {
                a[place] = before;
            }
            a[place] = value;
        }
    }

    private static void heapsort(long[] a, int base, int count) {
        for (int parent = count / 2 - 1; parent >= 0; parent--) {
            sink(a, base, count, parent, a[base + parent]);
        }
        while (--count > 0) {
            long value = a[base + count];
            a[base + count] = a[base];
            sink(a, base, count, 0, value);
        }
    }

    private static void sink(long[] a, int base, int count, int hole, long value) {
        while (hole < count >> 1) {
            int child = 2 * hole + 1;
            if (child + 1 < count && a[base + child + 1] > a[base + child]) {
                child++;
            }
            if (a[base + child] <= value) {
                break;
            }
            a[base + hole] = a[base + child];
            hole = child;
        }
        a[base + hole] = value;
    }

    /** Maps the bits of a float to an int that sorts as {@link Float#compare} does, and back. */
    static int ordered(int bits) {
        return bits ^ (bits >> 31 >>> 1);
    }

    static long ordered(long bits) {
        return bits ^ (bits >> 63 >>> 1);
    }
}
