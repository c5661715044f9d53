package java.math;

import static java.math.Magnitudes.WORD;
import static java.math.Magnitudes.add;
import static java.math.Magnitudes.compare;
import static java.math.Magnitudes.high;
import static java.math.Magnitudes.join;
import static java.math.Magnitudes.low;
import static java.math.Magnitudes.ofUnsigned;
import static java.math.Magnitudes.shiftLeft;
import static java.math.Magnitudes.shiftRight;
import static java.math.Magnitudes.subtract;
import static java.math.Magnitudes.trimmed;
import static java.math.Magnitudes.widened;

/** Divides {@link Magnitudes}. Long ones are split so that multiplying does most of the work. */
final class Quotients {
    private Quotients() {}

    /** The quotient and the remainder. The divisor is not zero. */
    static int[][] divide(int[] a, int[] b) {
        if (compare(a, b) < 0) {
            return new int[][] {{}, a};
        }
        int[] rest = new int[b.length];
        int[] quotient = a.length > 2 ? Pieces.divide(a, b, rest) : null;
        if (quotient != null) {
            return new int[][] {quotient, trimmed(rest)};
        }
        int excess = a.length - b.length;
        if (b.length < Products.LEAST_SPLIT || excess < Products.LEAST_SPLIT && b.length < 4 * Products.LEAST_SPLIT) {
            return byWords(a, b);
        }
        return b.length > excess + 2 ? byTops(a, b, b.length - excess - 2) : byHalves(a, b, excess / 2);
    }

    /** Finds the top of the quotient, and then its last {@code words}. */
    private static int[][] byHalves(int[] a, int[] b, int words) {
        int[][] upper = divide(high(a, words), b);
        int[][] lower = divide(join(upper[1], words, low(a, words)), b);
        return new int[][] {join(upper[0], words, lower[0]), lower[1]};
    }

    /** A short quotient hardly depends on the last words of either number: without them it is at most one too large. */
    private static int[][] byTops(int[] a, int[] b, int dropped) {
        int[][] parts = divide(high(a, dropped), high(b, dropped));
        int[] rest = join(parts[1], dropped, low(a, dropped));
        int[] owed = Products.multiply(parts[0], low(b, dropped));
        while (compare(rest, owed) < 0) {
            parts[0] = subtract(parts[0], ofUnsigned(1));
            rest = add(rest, b);
        }
        parts[1] = subtract(rest, owed);
        return parts;
    }

    /** Algorithm D in section 4.3.1 of Knuth's Art of Computer Programming. */
    private static int[][] byWords(int[] a, int[] b) {
        int length = b.length;
        if (length == 1 && b[0] > 0) {
            int[] quotient = a.clone();
            int remainder = divideInPlace(quotient, quotient.length, b[0]);
            return new int[][] {trimmed(quotient), ofUnsigned(remainder)};
        }
        int shift = Integer.numberOfLeadingZeros(b[length - 1]);
        int[] divisor = shiftLeft(b, shift);
        int[] rest = widened(a, shift);
        int[] quotient = new int[a.length - length + 1];
        for (int place = quotient.length - 1; place >= 0; place--) {
            long top = (long) rest[place + length] << 32 | rest[place + length - 1] & WORD;
            // The divisor's top bit is set, so this is at most two too large.
            long digit = Math.min(Long.divideUnsigned(top, divisor[length - 1] & WORD), WORD);
            long excess = subtractMultiple(rest, place, divisor, digit);
            for (; excess < 0; digit--) {
                excess += addBack(rest, place, divisor);
            }
            rest[place + length] = 0;
            quotient[place] = (int) digit;
        }
        return new int[][] {trimmed(quotient), shiftRight(rest, shift)};
    }

    /** Returns what the word above those that it changed has become, which is negative if too much was taken. */
    private static long subtractMultiple(int[] rest, int place, int[] divisor, long digit) {
        long owed = 0;
        for (int word : divisor) {
            owed += (word & WORD) * digit;
            long difference = (rest[place] & WORD) - (owed & WORD);
            rest[place++] = (int) difference;
            owed = (owed >>> 32) - (difference >> 32);
        }
        return (rest[place] & WORD) - owed;
    }

    private static long addBack(int[] rest, int place, int[] divisor) {
        long carry = 0;
        for (int word : divisor) {
            carry += (rest[place] & WORD) + (word & WORD);
            rest[place++] = (int) carry;
            carry >>>= 32;
        }
        return carry;
    }

    /** Divides the first {@code length} words by a positive number, and returns the remainder. */
    static int divideInPlace(int[] words, int length, long divisor) {
        long rest = 0;
        for (int i = length - 1; i >= 0; i--) {
            rest = rest << 32 | words[i] & WORD;
            long digit = rest / divisor;
            words[i] = (int) digit;
            rest -= digit * divisor;
        }
        return (int) rest;
    }
}
