package java.time.format;

import java.time.DateTimeException;
import java.time.temporal.TemporalField;

/** A field as a number. The first of a run of numbers leaves room for those of fixed width that follow it. */
class NumberPart implements Part, Cloneable {
    /** As {@link #reserved}: the number keeps its widths even in lenient parsing, since another touches it. */
    static final int FIXED = -1;
    private static final int LENIENT_WIDTH = 9;

    final TemporalField field;
    final int minWidth;
    final int maxWidth;
    final SignStyle signs;
    /** How many digits belong to the numbers after it. */
    int reserved;

    NumberPart(TemporalField field, int minWidth, int maxWidth, SignStyle signs) {
        this.field = field;
        this.minWidth = minWidth;
        this.maxWidth = maxWidth;
        this.signs = signs;
    }

    /** A copy, since a formatter that has been made may hold this one. */
    final NumberPart reserving(int digits) {
        try {
            NumberPart copy = (NumberPart) clone();
            copy.reserved = digits;
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    final boolean hasOneWidth() {
        return minWidth == maxWidth && signs == SignStyle.NOT_NEGATIVE;
    }

    boolean keepsWidths(Reading into) {
        return into.isStrict || reserved == FIXED || reserved > 0 && hasOneWidth();
    }

    long valueIn(Printing from) {
        return from.value.getLong(field);
    }

    int store(Reading into, long value, int start, int end) {
        return into.found(field, value, start, end);
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        if (from.mayOmit(field)) {
            return false;
        }
        long value = valueIn(from);
        DecimalStyle style = from.formatter.getDecimalStyle();
        if (value >= 0 && value < 100 && minWidth == 2 && signs != SignStyle.ALWAYS) {
            char zero = style.getZeroDigit();
            out.append((char) (zero + (int) value / 10)).append((char) (zero + (int) value % 10));
            return true;
        }
        String digits = value < 0 ? Long.toString(value).substring(1) : Long.toString(value);
        if (digits.length() > maxWidth) {
            throw unprintable(value, "exceeds the maximum print width of " + maxWidth);
        } else if (value < 0 && signs == SignStyle.NOT_NEGATIVE) {
            throw unprintable(value, "cannot be negative according to the SignStyle");
        }
        if (value < 0 ? signs != SignStyle.NEVER : signs == SignStyle.ALWAYS
                || signs == SignStyle.EXCEEDS_PAD && digits.length() > minWidth) {
            out.append(value < 0 ? style.getNegativeSign() : style.getPositiveSign());
        }
        int start = out.length();
        for (int width = digits.length(); width < minWidth; width++) {
            out.append('0');
        }
        style.localise(out.append(digits), start);
        return true;
    }

    private DateTimeException unprintable(long value, String reason) {
        return new DateTimeException("Field " + field + " cannot be printed as the value " + value + " " + reason);
    }

    private boolean allowsSign(boolean isPlus, boolean isStrict) {
        if (signs == SignStyle.NORMAL) {
            return !isPlus || !isStrict;
        }
        return signs == SignStyle.ALWAYS || signs == SignStyle.EXCEEDS_PAD || !isStrict && minWidth != maxWidth;
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        if (position == text.length()) {
            return ~position;
        }
        DecimalStyle style = into.formatter.getDecimalStyle();
        boolean isPlus = text.charAt(position) == style.getPositiveSign();
        boolean isMinus = !isPlus && text.charAt(position) == style.getNegativeSign();
        if (isPlus || isMinus ? !allowsSign(isPlus, into.isStrict) : signs == SignStyle.ALWAYS && into.isStrict) {
            return ~position;
        }
        int start = isPlus || isMinus ? position + 1 : position;
        boolean keepsWidths = keepsWidths(into);
        int least = keepsWidths ? minWidth : 1;
        int others = reserved > 0 ? reserved : 0;
        int end = style.endOfDigits(text, start, (keepsWidths ? maxWidth : LENIENT_WIDTH) + others);
        if (end - start < least) {
            return ~start;
        }
        end = Math.max(start + least, end - others);
        // The sum is negative, since the least long has no negation. A digit that would overflow is left over.
        long sum = 0;
        for (int at = start; at < end; at++) {
            int digit = text.charAt(at) - style.getZeroDigit();
            if (at - start >= 18 && sum < ((isMinus ? Long.MIN_VALUE : -Long.MAX_VALUE) + digit) / 10) {
                end = at;
            } else {
                sum = sum * 10 - digit;
            }
        }
        boolean isBadlySigned = isMinus ? sum == 0 : signs == SignStyle.EXCEEDS_PAD && isPlus != end - start > minWidth;
        return isBadlySigned && into.isStrict ? ~position : store(into, isMinus ? sum : -sum, start, end);
    }

    @Override
    public String toString() {
        return "Value(" + field + (minWidth == 1 && maxWidth == 19 && signs == SignStyle.NORMAL ? ""
                : hasOneWidth() ? "," + minWidth : "," + minWidth + ',' + maxWidth + ',' + signs) + ')';
    }
}
