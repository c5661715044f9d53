package java.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** The significant decimal digits of a number, which can be rounded. */
final class Digits {
    final boolean isNegative;
    /** With no zero at either end, and so empty for zero. */
    private String digits;
    /** How many digits come before the point. It is negative if zeros come between the point and the first. */
    long point;
    /** The double of which these are the shortest digits, or NaN if they are exact. */
    private final double source;

    Digits(BigDecimal number) {
        isNegative = number.signum() < 0;
        source = Double.NaN;
        String text = number.unscaledValue().abs().toString();
        set(text, (long) text.length() - number.scale());
    }

    Digits(double number) {
        isNegative = Double.doubleToRawLongBits(number) < 0;
        source = Math.abs(number);
        String text = Double.toString(source);
        int dot = text.indexOf('.');
        int end = text.indexOf('E');
        int exponent = end < 0 ? 0 : Integer.parseInt(text.substring(end + 1));
        set(text.substring(0, dot).concat(text.substring(dot + 1, end < 0 ? text.length() : end)), dot + exponent);
    }

    private void set(String text, long textPoint) {
        int start = 0;
        int end = text.length();
        while (end > 0 && text.charAt(end - 1) == '0') {
            end--;
        }
        while (start < end && text.charAt(start) == '0') {
            start++;
        }
        digits = text.substring(start, end);
        point = end == 0 ? 0 : textPoint - start;
    }

    int count() {
        return digits.length();
    }

    /** The value of a digit, counted from the first significant one. Those beyond either end are zero. */
    int at(long index) {
        return index >= 0 && index < digits.length() ? digits.charAt((int) index) - '0' : 0;
    }

    /** Keeps the digits before {@code end}, which may lie before the first. */
    void round(long end, RoundingMode mode) {
        if (end >= digits.length() || digits.isEmpty()) {
            return;
        }
        // As on HotSpot, what is below a tenth of the last place is zero in every mode.
        int last = (int) Math.max(end, 0);
        if (end < 0 || !roundsAway(end, mode)) {
            set(digits.substring(0, last), point);
            return;
        }
        while (last > 0 && digits.charAt(last - 1) == '9') {
            last--;
        }
        if (last == 0) {
            set("1", point + 1);
        } else {
            set(digits.substring(0, last - 1) + (at(last - 1) + 1), point);
        }
    }

    private boolean roundsAway(long end, RoundingMode mode) {
        if (mode == RoundingMode.UNNECESSARY) {
            throw new ArithmeticException("Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY");
        }
        if (mode != RoundingMode.HALF_EVEN && mode != RoundingMode.HALF_UP && mode != RoundingMode.HALF_DOWN) {
            return mode == RoundingMode.UP || mode == (isNegative ? RoundingMode.FLOOR : RoundingMode.CEILING);
        }
        int side = at(end) != 5 ? at(end) - 5 : end + 1 < digits.length() ? 1 : error();
        return side != 0 ? side > 0 : mode == RoundingMode.HALF_UP || mode == RoundingMode.HALF_EVEN && at(end - 1) % 2 == 1;
    }

    /** The sign of what the exact magnitude has beyond the digits. It decides what only seems to be a tie. */
    private int error() {
        // HotSpot takes a whole number that fits a long to be more than its digits.
        return source != source ? 0 : source < 0x1p63 && source == (long) source ? 1
                : new BigDecimal(source).compareTo(BigDecimal.valueOf(source));
    }
}
