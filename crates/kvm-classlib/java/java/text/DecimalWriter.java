package java.text;

import java.util.function.Supplier;

/** Writes one number as a {@link DecimalFormat} says. */
final class DecimalWriter {
    private final DecimalFormat format;
    private final DecimalFormatSymbols symbols;
    private final int leastWhole;
    private final int mostWhole;
    private final int leastFraction;
    private final int mostFraction;
    private final StringBuffer out;
    private final FieldPosition field;

    /** The limits are those of the number's type, whatever the format allows. */
    DecimalWriter(DecimalFormat format, int wholeLimit, int fractionLimit, StringBuffer out, FieldPosition field) {
        this.format = format;
        symbols = format.symbols;
        leastWhole = Math.min(format.leastWhole, wholeLimit);
        mostWhole = Math.min(format.mostWhole, wholeLimit);
        leastFraction = Math.min(format.leastFraction, fractionLimit);
        mostFraction = Math.min(format.mostFraction, fractionLimit);
        this.out = out;
        this.field = field;
    }

    /** The attribute is fetched only if it is wanted, which spares other programs its class. */
    private void mark(Supplier<Format.Field> attribute, int start) {
        if (field.wantsAttributes()) {
            field.found(attribute.get(), attribute.get(), start, out.length());
        }
    }

    private void markWhole(int start) {
        field.found(NumberFormat.INTEGER_FIELD, start, out.length());
        mark(() -> NumberFormat.Field.INTEGER, start);
    }

    StringBuffer nan() {
        return word(symbols.nan);
    }

    StringBuffer infinity(boolean isNegative) {
        open(isNegative);
        word(symbols.infinity);
        return close(isNegative);
    }

    private StringBuffer word(String word) {
        markWhole(out.append(word).length() - word.length());
        return out;
    }

    private void open(boolean isNegative) {
        (isNegative ? format.negativePrefix : format.prefix).write(symbols, out, field);
    }

    private StringBuffer close(boolean isNegative) {
        (isNegative ? format.negativeSuffix : format.suffix).write(symbols, out, field);
        return out;
    }

    StringBuffer number(Digits digits) {
        boolean isScientific = format.exponentDigits > 0;
        long significant = (long) mostWhole + mostFraction;
        if (!isScientific || significant > 0) {
            digits.round(isScientific ? significant : digits.point + mostFraction, format.rounding);
        }
        open(digits.isNegative);
        if (isScientific) {
            scientific(digits);
        } else {
            plain(digits);
        }
        return close(digits.isNegative);
    }

    private void plain(Digits digits) {
        long whole = Math.min(Math.max(digits.point, leastWhole), mostWhole);
        long fraction = Math.max(digits.count() - digits.point, leastFraction);
        int start = out.length();
        for (long left = whole; left > 0; left--) {
            if (left < whole && format.grouping && format.groupSize > 0 && left % format.groupSize == 0) {
                mark(() -> NumberFormat.Field.GROUPING_SEPARATOR, out.append(format.group()).length() - 1);
            }
            digit(digits.at(digits.point - left));
        }
        if (whole == 0 && fraction == 0) {
            digit(0);
        }
        markWhole(start);
        fraction(digits, digits.point, fraction);
    }

    private void scientific(Digits digits) {
        // With optional digits before the point, the exponent is a multiple of how many there may be.
        boolean isEngineering = mostWhole > 1 && mostWhole > leastWhole;
        boolean isZero = digits.count() == 0;
        long whole = !isEngineering ? leastWhole : isZero ? 1 : Math.floorMod(digits.point - 1, (long) mostWhole) + 1;
        int start = out.length();
        for (long index = 0; index < whole; index++) {
            digit(digits.at(index));
        }
        markWhole(start);
        fraction(digits, whole, Math.max(digits.count(), (long) leastWhole + leastFraction) - whole);
        long exponent = isZero ? 0 : digits.point - whole;
        out.append(symbols.exponent);
        mark(() -> NumberFormat.Field.EXPONENT_SYMBOL, out.length() - symbols.exponent.length());
        if (exponent < 0) {
            mark(() -> NumberFormat.Field.EXPONENT_SIGN, out.append(symbols.minus).length() - symbols.minus.length());
        }
        start = out.length();
        String text = Long.toString(Math.abs(exponent));
        for (int index = Math.min(text.length() - format.exponentDigits, 0); index < text.length(); index++) {
            digit(index < 0 ? 0 : text.charAt(index) - '0');
        }
        mark(() -> NumberFormat.Field.EXPONENT, start);
    }

    private void fraction(Digits digits, long first, long count) {
        if (count > 0 || format.pointAlways) {
            mark(() -> NumberFormat.Field.DECIMAL_SEPARATOR, out.append(format.point()).length() - 1);
        }
        int start = out.length();
        for (long index = 0; index < count; index++) {
            digit(digits.at(first + index));
        }
        field.found(NumberFormat.FRACTION_FIELD, start, out.length());
        mark(() -> NumberFormat.Field.FRACTION, start);
    }

    private void digit(int value) {
        out.append((char) (symbols.zero + value));
    }
}
