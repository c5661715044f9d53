package java.math;

/** Powers of ten. */
final class Tens {
    /** The most digits that always fit in a long. */
    static final int IN_LONG = 18;
    static final long[] LONGS = new long[IN_LONG + 1];
    private static final double DIGITS_PER_BIT = 0.30102999566398120;
    private static final BigInteger[] KEPT = new BigInteger[128];

    static {
        LONGS[0] = 1;
        for (int i = 1; i <= IN_LONG; i++) {
            LONGS[i] = 10 * LONGS[i - 1];
        }
    }

    private Tens() {}

    static BigInteger power(int exponent) {
        if (exponent >= KEPT.length) {
            return BigInteger.TEN.pow(exponent);
        }
        return KEPT[exponent] != null ? KEPT[exponent] : (KEPT[exponent] = BigInteger.TEN.pow(exponent));
    }

    /** The value is not negative. */
    static int digitsOf(long value) {
        // The exponent of a double gives the bits, or one more. The fraction 1233 / 4096 is the digits of a bit.
        int bits = (int) (Double.doubleToRawLongBits(value | 1) >> 52) - 1022;
        int digits = bits * 1233 >>> 12;
        return digits == 0 || value >= LONGS[digits] ? digits + 1 : digits;
    }

    /** The value is positive. */
    static int digitsOf(BigInteger value) {
        int bits = value.bitLength();
        int dropped = Math.max(bits - Long.SIZE, 0);
        // The logarithm decides, unless it is too near a whole number for its error.
        if (bits > 400) {
            double logarithm = Math.log10(value.shiftRight(dropped).doubleValue()) + dropped * DIGITS_PER_BIT;
            if (Math.abs(logarithm - Math.rint(logarithm)) > 1e-5) {
                return (int) logarithm + 1;
            }
        }
        int digits = (int) (bits * DIGITS_PER_BIT);
        return value.compareTo(power(digits)) >= 0 ? digits + 1 : digits;
    }
}
