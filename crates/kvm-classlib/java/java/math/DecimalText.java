package java.math;

/** Reads and writes the notations of {@link BigDecimal}. */
final class DecimalText {
    /** Below ten to this power, a number is written with an exponent. */
    private static final int LEAST_PLAIN_EXPONENT = -6;

    private DecimalText() {}

    static BigDecimal parse(String text) {
        int mark = Math.max(text.indexOf('e'), text.indexOf('E'));
        String digits = mark < 0 ? text : text.substring(0, mark);
        long scale = mark < 0 ? 0 : -Long.parseLong(text.substring(mark + 1));
        int point = digits.indexOf('.');
        if (point >= 0) {
            String fraction = digits.substring(point + 1);
            if (fraction.startsWith("-") || fraction.startsWith("+")) {
                throw new NumberFormatException("For input string: \"" + text + "\"");
            }
            scale += fraction.length();
            digits = digits.substring(0, point).concat(fraction);
        }
        if (scale != (int) scale) {
            throw new NumberFormatException("Exponent overflow.");
        }
        return new BigDecimal(new BigInteger(digits), (int) scale);
    }

    static String plain(BigInteger unscaled, int scale) {
        String digits = unscaled.abs().toString();
        int whole = digits.length() - scale;
        if (scale <= 0) {
            return signed(unscaled, unscaled.signum() == 0 ? digits : digits.concat("0".repeat(-scale)));
        }
        return signed(unscaled, whole > 0 ? pointed(digits, whole) : "0." + "0".repeat(-whole) + digits);
    }

    /** The exponent, if one is needed, is a multiple of {@code step}. */
    static String scientific(BigInteger unscaled, int scale, int step) {
        String digits = unscaled.abs().toString();
        long exponent = digits.length() - 1L - scale;
        if (scale >= 0 && exponent >= LEAST_PLAIN_EXPONENT) {
            return plain(unscaled, scale);
        }
        // Zero has no digits to move before the point, so it gains some after it.
        int shift = (int) Math.floorMod(unscaled.signum() == 0 ? -exponent : exponent, (long) step);
        exponent += unscaled.signum() == 0 ? shift : -shift;
        String padded = digits.concat("0".repeat(Math.max(shift + 1 - digits.length(), 0)));
        String mantissa = signed(unscaled, pointed(padded, unscaled.signum() == 0 ? 1 : shift + 1));
        return exponent == 0 ? mantissa : mantissa + (exponent > 0 ? "E+" : "E") + exponent;
    }

    private static String pointed(String digits, int whole) {
        return whole == digits.length() ? digits : digits.substring(0, whole) + '.' + digits.substring(whole);
    }

    private static String signed(BigInteger unscaled, String text) {
        return unscaled.signum() < 0 ? "-".concat(text) : text;
    }
}
