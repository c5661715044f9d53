package java.time.format;

import static java.kvm.time.Lengths.NANOS_PER_SECOND;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;

import java.math.BigInteger;
import java.time.temporal.TemporalField;
import java.util.Objects;

/** A field as a decimal fraction of its range. */
final class FractionPart extends NumberPart {
    private static final int DIGITS = 9;

    private final boolean hasPoint;

    FractionPart(TemporalField field, int minWidth, int maxWidth, boolean hasPoint) {
        super(Objects.requireNonNull(field, "field"), minWidth, maxWidth, SignStyle.NOT_NEGATIVE);
        this.hasPoint = hasPoint;
        if (!field.range().isFixed()) {
            throw new IllegalArgumentException("Field must have a fixed set of values: " + field);
        } else if (minWidth < 0 || minWidth > DIGITS) {
            throw new IllegalArgumentException("Minimum width must be from 0 to 9 inclusive but was " + minWidth);
        } else if (maxWidth < 1 || maxWidth > DIGITS) {
            throw new IllegalArgumentException("Maximum width must be from 1 to 9 inclusive but was " + maxWidth);
        } else if (maxWidth < minWidth) {
            throw new IllegalArgumentException("Maximum width must exceed or equal the minimum width but " + maxWidth
                    + " < " + minWidth);
        }
    }

    private BigInteger aboveMinimum(long value) {
        return BigInteger.valueOf(value).subtract(BigInteger.valueOf(field.range().getMinimum()));
    }

    private BigInteger span() {
        return aboveMinimum(field.range().getMaximum()).add(BigInteger.ONE);
    }

    private long toBillionths(long value) {
        return field == NANO_OF_SECOND ? value : aboveMinimum(value).multiply(BigInteger.valueOf(NANOS_PER_SECOND))
                .divide(span()).longValue();
    }

    private long fromBillionths(long share) {
        return field == NANO_OF_SECOND ? share : BigInteger.valueOf(share).multiply(span())
                .divide(BigInteger.valueOf(NANOS_PER_SECOND)).longValue() + field.range().getMinimum();
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        if (from.mayOmit(field)) {
            return false;
        }
        DecimalStyle style = from.formatter.getDecimalStyle();
        long share = toBillionths(field.range().checkValidValue(valueIn(from), field));
        // HotSpot keeps the zeros that cutting leaves at the end, except in nanoseconds that it has not cut to nothing.
        boolean keepsZeros = (field != NANO_OF_SECOND || digitsOf(share, 0, maxWidth).isEmpty())
                && digitsOf(share, 0, DIGITS).length() > maxWidth;
        String digits = digitsOf(share, keepsZeros ? maxWidth : minWidth, maxWidth);
        if (hasPoint && !digits.isEmpty()) {
            out.append(style.getDecimalSeparator());
        }
        style.localise(out.append(digits), out.length() - digits.length());
        return true;
    }

    static String digitsOf(long billionths, int least, int most) {
        String digits = Long.toString(NANOS_PER_SECOND + billionths);
        int width = most;
        while (width > least && digits.charAt(width) == '0') {
            width--;
        }
        return digits.substring(1, 1 + width);
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        DecimalStyle style = into.formatter.getDecimalStyle();
        int least = into.isStrict ? minWidth : 0;
        if (position == text.length() || hasPoint && text.charAt(position) != style.getDecimalSeparator()) {
            return least > 0 ? ~position : position;
        }
        int start = hasPoint ? position + 1 : position;
        int end = style.endOfDigits(text, start, into.isStrict ? maxWidth : DIGITS);
        if (end - start < least) {
            return ~start;
        }
        int share = 0;
        for (int at = start; at < start + DIGITS; at++) {
            share = share * 10 + (at < end ? text.charAt(at) - style.getZeroDigit() : 0);
        }
        return into.found(field, fromBillionths(share), start, end);
    }

    @Override
    public String toString() {
        return "Fraction(" + field + ',' + minWidth + ',' + maxWidth + (hasPoint ? ",DecimalPoint)" : ")");
    }
}
