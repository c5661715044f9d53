package java.util;

/**
 * Sorts an {@code int[]} or a {@code long[]}. Natives do the work in pieces short enough that other threads get their turn,
 * and a quicksort here cuts a large array into such pieces.
 */
final class NumberSort {
    private static final int PIECE = 16 << 10;
    /** Below this depth of cuts, sampling has failed. Halving the range of values then ends it within 64 more. */
    private static final int SAMPLED_DEPTH = 40;

    private NumberSort() {}

    static void sort(Object array, int from, int to) {
        sort(array, from, to, Long.MIN_VALUE, Long.MAX_VALUE, 0);
    }

    /** All the values are from {@code least} to {@code most}. */
    private static void sort(Object array, int from, int to, long least, long most, int depth) {
        for (; to - from > PIECE && least < most; depth++) {
            long middle = depth < SAMPLED_DEPTH ? sample(array, from, to) : least + (most - least >>> 1);
            // Above the least, so that a run of equal values is split off and needs no more work.
            long pivot = Math.min(Math.max(middle, least + 1), most);
            int cut = from + partition(array, from, to - from, pivot);
            sort(array, from, cut, least, pivot - 1, depth + 1);
            from = cut;
            least = pivot;
        }
        if (least < most) {
            sortPiece(array, from, to - from);
        }
    }

    private static long sample(Object array, int from, int to) {
        long[] values = new long[15];
        int stride = (to - from) / values.length;
        for (int i = 0, index = from + stride / 2; i < values.length; i++, index += stride) {
            values[i] = array instanceof int[] ? ((int[]) array)[index] : ((long[]) array)[index];
        }
        sortPiece(values, 0, values.length);
        return values[values.length / 2];
    }

    private static native void sortPiece(Object array, int start, int count);

    /** Moves the values below {@code pivot} to the front of the range, and counts them. */
    private static native int partition(Object array, int start, int count, long pivot);
}
