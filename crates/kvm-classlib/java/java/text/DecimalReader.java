package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;

/** Reads one number as a {@link DecimalFormat} says, and stops at whatever cannot continue it. */
final class DecimalReader {
    /** The digits of the largest long. */
    private static final int LONG_DIGITS = 19;

    private final DecimalFormat format;
    private final DecimalFormatSymbols symbols;
    private final String text;
    private final ParsePosition position;
    private int index;

    /** Without leading zeros. The magnitude is these times ten to the power of the exponent. */
    private final StringBuilder digits = new StringBuilder();
    private long exponent;
    /** Where the point is in the text, if only what comes before it is wanted. Otherwise -1. */
    private int ignoredFrom = -1;

    DecimalReader(DecimalFormat format, String text, ParsePosition position) {
        this.format = format;
        symbols = format.symbols;
        this.text = text;
        this.position = position;
        index = position.getIndex();
    }

    Number read() {
        int start = index;
        if (skip(symbols.nan)) {
            position.setIndex(index);
            return Double.NaN;
        }
        int positive = lengthAt(format.prefix);
        int negative = lengthAt(format.negativePrefix);
        int prefix = Math.max(positive, negative);
        if (prefix < 0) {
            return fail(start);
        }
        index += prefix;
        boolean isInfinite = skip(symbols.infinity);
        int fault = format.isStrict && !isInfinite ? misplacedGroup() : -1;
        if (fault >= 0) {
            return fail(fault);
        }
        if (!isInfinite && !readMagnitude()) {
            return fail(start);
        }
        // The longer affix wins, and it must be clear which sign is meant.
        positive = positive == prefix ? suffixAt(format.suffix) : -1;
        negative = negative == prefix ? suffixAt(format.negativeSuffix) : -1;
        if (positive == negative) {
            return fail(index);
        }
        position.setIndex(ignoredFrom >= 0 ? ignoredFrom : index + Math.max(positive, negative));
        return isInfinite ? (Number) ((negative > positive ? -1 : 1) * (format.multiplier < 0 ? -1 : 1) / 0.0)
                : value(negative > positive);
    }

    private Number fail(int at) {
        position.setErrorIndex(at);
        return null;
    }

    private boolean skip(String word) {
        boolean found = text.startsWith(word, index);
        index += found ? word.length() : 0;
        return found;
    }

    /** Gives -1 if the affix does not come next. */
    private int lengthAt(Affix affix) {
        String word = affix.text(symbols);
        return text.startsWith(word, index) ? word.length() : -1;
    }

    /** In strict reading it must end the text. */
    private int suffixAt(Affix affix) {
        int length = lengthAt(affix);
        return format.isStrict && index + length != text.length() ? -1 : length;
    }

    /** Where the whole part first departs from groups of the format's size, or -1. */
    private int misplacedGroup() {
        int size = format.grouping ? format.groupSize : 0;
        int last = -1;
        int at = index;
        for (; size > 0 && at < text.length() && (digitAt(at) >= 0 || text.charAt(at) == format.group()); at++) {
            boolean isGroup = digitAt(at) < 0;
            boolean isFull = at == (last < 0 ? index : last + 1) + size;
            if (isGroup ? at == index || last >= 0 && !isFull : isFull) {
                return at;
            }
            last = isGroup ? at : last;
        }
        boolean isAtPoint = text.startsWith(String.valueOf(format.point()), at);
        return last < 0 || at == last + size + 1 ? -1 : isAtPoint ? at : at - 1;
    }

    /** Gives -1 if there is no digit. */
    private int digitAt(int at) {
        if (at >= text.length()) {
            return -1;
        }
        int digit = text.charAt(at) - symbols.zero;
        return digit >= 0 && digit <= 9 ? digit : Character.digit(text.charAt(at), 10);
    }

    private boolean readMagnitude() {
        boolean hasDigit = false;
        boolean hasPoint = false;
        // Grouping separators with no digit after them are no part of the number.
        int looseGroup = -1;
        for (; index < text.length(); index++) {
            int digit = digitAt(index);
            if (digit >= 0) {
                hasDigit = true;
                looseGroup = -1;
                if (ignoredFrom < 0) {
                    digits.append(digit > 0 || digits.length() > 0 ? String.valueOf(digit) : "");
                    exponent -= hasPoint ? 1 : 0;
                }
            } else if (text.charAt(index) == format.point() && !hasPoint) {
                hasPoint = true;
                ignoredFrom = format.parsesIntegersOnly ? index : -1;
                if (ignoredFrom >= 0 && !hasDigit) {
                    return false;
                }
            } else if (text.charAt(index) == format.group() && format.grouping && !hasPoint) {
                looseGroup = index;
            } else {
                readExponent();
                break;
            }
        }
        index = looseGroup < 0 ? index : looseGroup;
        return hasDigit;
    }

    private void readExponent() {
        int start = index;
        boolean isPresent = skip(symbols.exponent);
        boolean isNegative = skip(symbols.minus);
        if (!isPresent || digitAt(index) < 0) {
            index = start;
            return;
        }
        long value = 0;
        for (; digitAt(index) >= 0; index++) {
            value = Math.min(value * 10 + digitAt(index), 1L << 40);
        }
        exponent += ignoredFrom >= 0 ? 0 : isNegative ? -value : value;
    }

    private Number value(boolean isNegative) {
        int multiplier = format.multiplier;
        if (multiplier == 0) {
            return digits.length() == 0 ? Double.NaN : (isNegative ? -1 : 1) / 0.0;
        }
        if (format.parsesBigDecimals) {
            return bigDecimal(isNegative);
        }
        while (digits.length() > 0 && digits.charAt(digits.length() - 1) == '0') {
            digits.setLength(digits.length() - 1);
            exponent++;
        }
        String signed = (isNegative ? "-0" : "0") + digits;
        if (digits.length() == 0 ? !isNegative || format.parsesIntegersOnly
                : exponent >= 0 && digits.length() + exponent <= LONG_DIGITS) {
            BigInteger whole = new BigInteger(signed + "0".repeat(digits.length() == 0 ? 0 : (int) exponent));
            if (whole.bitLength() < Long.SIZE && whole.longValue() % multiplier == 0) {
                return whole.longValue() / multiplier;
            }
        }
        double real = Double.parseDouble(signed + 'E' + exponent) / multiplier;
        boolean isWhole = real == (long) real && Double.doubleToRawLongBits(real) != Long.MIN_VALUE;
        return multiplier != 1 && (isWhole || format.parsesIntegersOnly) ? (Number) (long) real : (Number) real;
    }

    private BigDecimal bigDecimal(boolean isNegative) {
        BigDecimal value = new BigDecimal((isNegative ? "-0" : "0") + digits + 'E' + exponent);
        if (format.multiplier == 1) {
            return value;
        }
        try {
            return value.divide(BigDecimal.valueOf(format.multiplier));
        } catch (ArithmeticException endless) {
            return value.divide(BigDecimal.valueOf(format.multiplier), format.rounding);
        }
    }
}
