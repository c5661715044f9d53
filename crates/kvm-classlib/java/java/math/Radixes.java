package java.math;

/** Turns {@link Magnitudes} into digits and back. A long number is halved at a power of the radix, again and again. */
final class Radixes {
    /** Below so many words, Java takes one group of digits at a time. */
    private static final int LEAST_SPLIT = 32;

    private final int radix;
    /** How many digits always fit in a positive int. */
    private final int group;
    /** Each is the square of the last, and the first is the radix to the power of a group. */
    private final int[][] powers = new int[Integer.SIZE][];

    private Radixes(int radix) {
        this.radix = radix;
        int digits = 1;
        long power = radix;
        for (; power * radix <= Integer.MAX_VALUE; power *= radix) {
            digits++;
        }
        group = digits;
        powers[0] = new int[] {(int) power};
    }

    private int[] power(int level) {
        return powers[level] != null ? powers[level]
                : (powers[level] = Products.multiply(power(level - 1), power(level - 1)));
    }

    /** The bits of so many digits, if the radix is a power of two. Otherwise it is zero. */
    private int exactBits(int digits) {
        return Integer.bitCount(radix) == 1 ? digits * Integer.numberOfTrailingZeros(radix) : 0;
    }

    static String print(int[] a, int radix) {
        String digits = Pieces.print(a, radix);
        if (digits != null) {
            return digits;
        }
        StringBuilder text = new StringBuilder();
        new Radixes(radix).print(a, 0, text);
        return text.toString();
    }

    /** Zeros go before it, to make it {@code width} long. */
    private void print(int[] a, int width, StringBuilder text) {
        String digits = Pieces.print(a, radix);
        if (digits != null || a.length < LEAST_SPLIT) {
            pad(digits != null ? digits : printByGroups(a), width, text);
            return;
        }
        // A group is less than a word, so the high part is not zero.
        int level = 30 - Integer.numberOfLeadingZeros(a.length + a.length / 2);
        int bits = exactBits(group << level);
        int[][] parts = bits == 0 ? Quotients.divide(a, power(level)) : splitAt(a, bits);
        print(parts[0], width - (group << level), text);
        print(parts[1], group << level, text);
    }

    private static int[][] splitAt(int[] a, int bits) {
        int[] high = Magnitudes.shiftRight(a, bits);
        return new int[][] {high, Magnitudes.subtract(a, Magnitudes.shiftLeft(high, bits))};
    }

    private static void pad(String digits, int width, StringBuilder text) {
        if (width > digits.length()) {
            text.append("0".repeat(width - digits.length()));
        }
        text.append(digits);
    }

    private String printByGroups(int[] a) {
        int[] rest = a.clone();
        // A group stands for at least 25 bits.
        int[] groups = new int[a.length * 4 / 3 + 1];
        int count = 0;
        for (int length = rest.length; length > 0; length -= rest[length - 1] == 0 ? 1 : 0) {
            groups[count++] = Quotients.divideInPlace(rest, length, powers[0][0]);
        }
        StringBuilder text = new StringBuilder(Integer.toString(groups[Math.max(--count, 0)], radix));
        while (--count >= 0) {
            pad(Integer.toString(groups[count], radix), group, text);
        }
        return text.toString();
    }

    /** Reads the digits from {@code start} on, which have no sign. */
    static int[] parse(String text, int start, int radix) {
        int[] words = Pieces.parse(text, start, text.length() - start, radix);
        if (words != null) {
            return words;
        }
        while (start < text.length() - 1 && text.charAt(start) == '0') {
            start++;
        }
        return new Radixes(radix).read(text, start, text.length());
    }

    private int[] read(String text, int start, int end) {
        int[] words = Pieces.parse(text, start, end - start, radix);
        int groups = (end - start) / group;
        if (words != null || groups < LEAST_SPLIT) {
            return words != null ? words : readByGroups(text, start, end);
        }
        int level = 30 - Integer.numberOfLeadingZeros(groups + groups / 2);
        int middle = end - (group << level);
        int bits = exactBits(group << level);
        int[] high = read(text, start, middle);
        return Magnitudes.add(bits == 0 ? Products.multiply(high, power(level)) : Magnitudes.shiftLeft(high, bits),
                read(text, middle, end));
    }

    private int[] readByGroups(String text, int start, int end) {
        long base = powers[0][0];
        int[] words = new int[(end - start) / group + 1];
        int used = 0;
        for (int next = start + (end - start - 1) % group + 1; start < end; start = next, next += group) {
            long carry = Integer.parseInt(text.substring(start, next), radix);
            for (int i = 0; i < used; i++) {
                carry += (words[i] & Magnitudes.WORD) * base;
                words[i] = (int) carry;
                carry >>>= 32;
            }
            if (carry != 0) {
                words[used++] = (int) carry;
            }
        }
        return Magnitudes.trimmed(words);
    }
}
