package java.math;

import java.util.Arrays;

/**
 * Arithmetic on natural numbers. Each is an array of 32-bit words, least significant first and with no zero at the top,
 * which nothing changes once it is returned. {@link Pieces} does the work where it can.
 */
final class Magnitudes {
    static final long WORD = 0xFFFFFFFFL;
    /** Below so many words, a loop is quicker than a native call. */
    private static final int LEAST_NATIVE = 20;

    private Magnitudes() {}

    static int[] ofUnsigned(long value) {
        int high = (int) (value >>> 32);
        return high != 0 ? new int[] {(int) value, high} : value != 0 ? new int[] {(int) value} : new int[0];
    }

    static int[] trimmed(int[] words) {
        int length = words.length;
        while (length > 0 && words[length - 1] == 0) {
            length--;
        }
        if (length == words.length || length > 6) {
            return length == words.length ? words : Arrays.copyOf(words, length);
        }
        int[] kept = new int[length];
        for (int i = 0; i < length; i++) {
            kept[i] = words[i];
        }
        return kept;
    }

    /** The last so many words. */
    static int[] low(int[] a, int words) {
        return words >= a.length ? a : trimmed(Arrays.copyOf(a, words));
    }

    /** All but the last so many words. */
    static int[] high(int[] a, int words) {
        return words == 0 ? a : Arrays.copyOfRange(a, Math.min(words, a.length), a.length);
    }

    /** Moves {@code high} up by so many words, and adds {@code low}, which may be longer than that. */
    static int[] join(int[] high, int words, int[] low) {
        if (high.length == 0) {
            return low;
        }
        int[] top = add(high, high(low, words));
        int[] whole = Arrays.copyOf(Arrays.copyOf(low, Math.min(words, low.length)), words + top.length);
        System.arraycopy(top, 0, whole, words, top.length);
        return whole;
    }

    /** The bits of a word that is not zero. The exponent of a double gives them without a native call. */
    static int bitsOf(int word) {
        return (int) (Double.doubleToRawLongBits(word & WORD) >> 52) - 1022;
    }

    static int bitLength(int[] a) {
        return a.length == 0 ? 0 : 32 * (a.length - 1) + bitsOf(a[a.length - 1]);
    }

    static int compare(int[] a, int[] b) {
        if (a.length != b.length) {
            return a.length < b.length ? -1 : 1;
        }
        for (int i = a.length - 1; i >= 0; i--) {
            if (a[i] != b[i]) {
                return a[i] + Integer.MIN_VALUE < b[i] + Integer.MIN_VALUE ? -1 : 1;
            }
        }
        return 0;
    }

    static int[] add(int[] a, int[] b) {
        if (a.length < b.length) {
            return add(b, a);
        }
        int[] sum = a.length < LEAST_NATIVE || b.length <= 2 ? null : Pieces.add(a, b);
        if (sum != null) {
            return sum;
        }
        sum = copy(a, b.length);
        long carry = 0;
        for (int i = 0; i < b.length; i++) {
            carry += (a[i] & WORD) + (b[i] & WORD);
            sum[i] = (int) carry;
            carry >>>= 32;
        }
        for (int i = b.length; carry != 0; i++) {
            if (i == sum.length) {
                sum = Arrays.copyOf(sum, i + 1);
            }
            carry = ++sum[i] == 0 ? 1 : 0;
        }
        return sum;
    }

    /** A copy, in which the words below {@code from} may be left out. */
    private static int[] copy(int[] a, int from) {
        if (a.length - from > 4) {
            return a.clone();
        }
        int[] copy = new int[a.length];
        for (int i = from; i < a.length; i++) {
            copy[i] = a[i];
        }
        return copy;
    }

    /** The first must not be the smaller. */
    static int[] subtract(int[] a, int[] b) {
        int[] difference = a.length < LEAST_NATIVE || b.length <= 2 ? null : Pieces.subtract(a, b);
        if (difference != null) {
            return difference;
        }
        difference = copy(a, b.length);
        long borrow = 0;
        for (int i = 0; i < b.length; i++) {
            borrow += (a[i] & WORD) - (b[i] & WORD);
            difference[i] = (int) borrow;
            borrow >>= 32;
        }
        for (int i = b.length; borrow != 0; i++) {
            borrow = difference[i]-- == 0 ? -1 : 0;
        }
        return trimmed(difference);
    }

    static int[] shiftLeft(int[] a, int distance) {
        int[] shifted = a.length < LEAST_NATIVE ? null : Pieces.shift(a, distance);
        return shifted != null ? shifted : trimmed(widened(a, distance));
    }

    /** Shifts left into an array that has one more word than the shift by whole words needs. */
    static int[] widened(int[] a, int distance) {
        int place = distance >>> 5;
        int[] shifted = new int[a.length + place + 1];
        long carry = 0;
        for (int word : a) {
            carry |= (word & WORD) << (distance & 31);
            shifted[place++] = (int) carry;
            carry >>>= 32;
        }
        shifted[place] = (int) carry;
        return shifted;
    }

    /** The distance is unsigned. */
    static int[] shiftRight(int[] a, int distance) {
        int dropped = distance >>> 5;
        int[] shifted = a.length - dropped < LEAST_NATIVE ? null : Pieces.shift(high(a, dropped), -(distance & 31));
        if (shifted != null) {
            return shifted;
        }
        shifted = new int[Math.max(a.length - dropped, 0)];
        long window = 0;
        for (int i = shifted.length - 1; i >= 0; i--) {
            window = window << 32 | a[i + dropped] & WORD;
            shifted[i] = (int) (window >>> (distance & 31));
        }
        return trimmed(shifted);
    }
}
