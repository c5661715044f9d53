package java.math;

/** Reads and writes the notations of {@link BigDecimal}. */
final class DecimalText {
    /** Below ten to this power, a number is written with an exponent. */
    private static final int LEAST_PLAIN_EXPONENT = -6;
    private static final int MOST_EXPONENT_DIGITS = 10;

    private DecimalText() {}

    static BigDecimal parse(String text) {
        int length = text.length();
        boolean isNegative = text.startsWith("-");
        int start = isNegative || text.startsWith("+") ? 1 : 0;
        int point = -1;
        int end = start;
        long value = 0;
        for (; end < length; end++) {
            char next = text.charAt(end);
            if (next >= '0' && next <= '9') {
                value = 10 * value + (next - '0');
            } else if (next == '.') {
                if (point >= 0) {
                    throw new NumberFormatException("Character array contains more than one decimal point.");
                }
                point = end;
            } else if (next == 'e' || next == 'E') {
                break;
            } else if (Character.isDigit(next)) {
                value = 10 * value + Character.digit(next, 10);
            } else {
                throw new NumberFormatException(length - start > Tens.IN_LONG
                        ? "Character array is missing \"e\" notation exponential mark."
                        : "Character " + next
                        + " is neither a decimal digit number, decimal point, nor \"e\" notation exponential mark.");
            }
        }
        long scale = (point < 0 ? 0 : end - point - 1) - (end < length ? exponent(text, end + 1) : 0);
        int digits = end - start - (point < 0 ? 0 : 1);
        if (digits == 0) {
            throw length == 0 ? new NumberFormatException() : new NumberFormatException("No digits found.");
        }
        if (scale != (int) scale) {
            throw new NumberFormatException("Exponent overflow.");
        }
        if (digits <= Tens.IN_LONG) {
            return BigDecimal.valueOf(isNegative ? -value : value, (int) scale);
        }
        return new BigDecimal(new BigInteger(point < 0 ? text.substring(0, end)
                : text.substring(0, point).concat(text.substring(point + 1, end))), (int) scale);
    }

    private static long exponent(String text, int start) {
        boolean isNegative = text.startsWith("-", start);
        start += isNegative || text.startsWith("+", start) ? 1 : 0;
        if (start == text.length()) {
            throw new NumberFormatException();
        }
        while (text.length() - start > MOST_EXPONENT_DIGITS && Character.digit(text.charAt(start), 10) == 0) {
            start++;
        }
        if (text.length() - start > MOST_EXPONENT_DIGITS) {
            throw new NumberFormatException("Too many nonzero exponent digits.");
        }
        long value = 0;
        for (; start < text.length(); start++) {
            int digit = Character.digit(text.charAt(start), 10);
            if (digit < 0) {
                throw new NumberFormatException("Not a digit.");
            }
            value = 10 * value + digit;
        }
        return isNegative ? -value : value;
    }

    static String plain(int sign, String digits, int scale) {
        int whole = digits.length() - scale;
        if (scale <= 0) {
            return signed(sign, sign == 0 ? digits : digits.concat("0".repeat(-scale)));
        }
        return signed(sign, whole > 0 ? pointed(digits, whole) : "0." + "0".repeat(-whole) + digits);
    }

    /** The exponent, if one is needed, is a multiple of {@code step}. */
    static String scientific(int sign, String digits, int scale, int step) {
        long exponent = digits.length() - 1L - scale;
        if (scale >= 0 && exponent >= LEAST_PLAIN_EXPONENT) {
            return plain(sign, digits, scale);
        }
        // Zero has no digits to move before the point, so it gains some after it.
        int shift = (int) Math.floorMod(sign == 0 ? -exponent : exponent, (long) step);
        exponent += sign == 0 ? shift : -shift;
        String padded = digits.concat("0".repeat(Math.max(shift + 1 - digits.length(), 0)));
        String mantissa = signed(sign, pointed(padded, sign == 0 ? 1 : shift + 1));
        return exponent == 0 ? mantissa : mantissa + (exponent > 0 ? "E+" : "E") + exponent;
    }

    private static String pointed(String digits, int whole) {
        return whole == digits.length() ? digits : new StringBuilder(digits).insert(whole, '.').toString();
    }

    private static String signed(int sign, String text) {
        return sign < 0 ? "-".concat(text) : text;
    }
}
