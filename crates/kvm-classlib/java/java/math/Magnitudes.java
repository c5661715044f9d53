package java.math;

import java.util.Arrays;

/**
 * Arithmetic on natural numbers. Each is an array of 32-bit words, least significant first and with no zero at the top,
 * which nothing changes once it is returned. Multiplying, dividing and converting take quadratic time.
 */
final class Magnitudes {
    static final long WORD = 0xFFFFFFFFL;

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
        return length == words.length ? words : Arrays.copyOf(words, length);
    }

    static int bitLength(int[] a) {
        return a.length == 0 ? 0 : 32 * a.length - Integer.numberOfLeadingZeros(a[a.length - 1]);
    }

    static int compare(int[] a, int[] b) {
        if (a.length != b.length) {
            return a.length < b.length ? -1 : 1;
        }
        for (int i = a.length - 1; i >= 0; i--) {
            if (a[i] != b[i]) {
                return Integer.compareUnsigned(a[i], b[i]);
            }
        }
        return 0;
    }

    static int[] add(int[] a, int[] b) {
        if (a.length < b.length) {
            return add(b, a);
        }
        int[] sum = a.clone();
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

    /** The first must not be the smaller. */
    static int[] subtract(int[] a, int[] b) {
        int[] difference = a.clone();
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

    static int[] multiply(int[] a, int[] b) {
        if (a.length < b.length) {
            return multiply(b, a);
        }
        int[] product = new int[a.length + b.length];
        for (int row = 0; row < b.length; row++) {
            long factor = b[row] & WORD;
            long carry = 0;
            int place = row;
            for (int word : a) {
                carry += (word & WORD) * factor + (product[place] & WORD);
                product[place++] = (int) carry;
                carry >>>= 32;
            }
            product[place] = (int) carry;
        }
        return trimmed(product);
    }

    static int[] shiftLeft(int[] a, int distance) {
        return trimmed(widened(a, distance));
    }

    /** Shifts left into an array that has one more word than the shift by whole words needs. */
    private static int[] widened(int[] a, int distance) {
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
        int[] shifted = new int[Math.max(a.length - dropped, 0)];
        long window = 0;
        for (int i = shifted.length - 1; i >= 0; i--) {
            window = window << 32 | a[i + dropped] & WORD;
            shifted[i] = (int) (window >>> (distance & 31));
        }
        return trimmed(shifted);
    }

    /** The quotient and the remainder, by algorithm D in section 4.3.1 of Knuth's Art of Computer Programming. */
    static int[][] divide(int[] a, int[] b) {
        if (compare(a, b) < 0) {
            return new int[][] {{}, a};
        }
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
    private static int divideInPlace(int[] words, int length, long divisor) {
        long rest = 0;
        for (int i = length - 1; i >= 0; i--) {
            rest = rest << 32 | words[i] & WORD;
            long digit = rest / divisor;
            words[i] = (int) digit;
            rest -= digit * divisor;
        }
        return (int) rest;
    }

    /** How many digits always fit in a positive int. */
    private static int digitsPerGroup(int radix) {
        int digits = 0;
        for (long power = radix; power <= Integer.MAX_VALUE; power *= radix) {
            digits++;
        }
        return digits;
    }

    private static int power(int radix, int exponent) {
        return exponent == 0 ? 1 : radix * power(radix, exponent - 1);
    }

    /** Reads digits that have no sign. */
    static int[] parse(String digits, int radix) {
        int group = digitsPerGroup(radix);
        long base = power(radix, group);
        int[] words = new int[digits.length() / group + 1];
        int used = 0;
        for (int start = 0, end = (digits.length() - 1) % group + 1; start < digits.length(); end += group) {
            long carry = Integer.parseInt(digits.substring(start, end), radix);
            for (int i = 0; i < used; i++) {
                carry += (words[i] & WORD) * base;
                words[i] = (int) carry;
                carry >>>= 32;
            }
            if (carry != 0) {
                words[used++] = (int) carry;
            }
            start = end;
        }
        return trimmed(words);
    }

    static String toString(int[] a, int radix) {
        int group = digitsPerGroup(radix);
        int base = power(radix, group);
        int[] rest = a.clone();
        // A group stands for at least 25 bits.
        int[] groups = new int[a.length * 4 / 3 + 1];
        int count = 0;
        for (int length = rest.length; length > 0; length -= rest[length - 1] == 0 ? 1 : 0) {
            groups[count++] = divideInPlace(rest, length, base);
        }
        StringBuilder text = new StringBuilder(Integer.toString(groups[Math.max(--count, 0)], radix));
        while (--count >= 0) {
            String digits = Integer.toString(groups[count], radix);
            for (int missing = group - digits.length(); missing > 0; missing--) {
                text.append('0');
            }
            text.append(digits);
        }
        return text.toString();
    }
}
