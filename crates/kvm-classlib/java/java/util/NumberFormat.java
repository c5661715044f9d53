package java.util;

import static java.util.FormatSpecifier.ALTERNATE;
import static java.util.FormatSpecifier.GROUP;
import static java.util.FormatSpecifier.PARENTHESES;
import static java.util.FormatSpecifier.PLUS;
import static java.util.FormatSpecifier.SPACE;
import static java.util.FormatSpecifier.ZERO_PAD;

import java.math.BigDecimal;
import java.math.BigInteger;

/** The formatter's numeric conversions, in English, before upper case and padding with spaces. */
final class NumberFormat {
    private NumberFormat() {
    }

    static String integer(FormatSpecifier specifier, Object argument) {
        int bits = argument instanceof Integer ? 32 : argument instanceof Long ? 64
                : argument instanceof Short ? 16 : argument instanceof Byte ? 8 : 0;
        if (argument instanceof BigInteger) {
            return big(specifier, (BigInteger) argument);
        }
        if (bits == 0) {
            throw specifier.mismatch(argument);
        }
        if (specifier.conversion == 'd' && specifier.flags == 0) {
            return argument.toString();
        }
        long value = ((Number) argument).longValue();
        if (specifier.conversion == 'd') {
            return signed(specifier, value < 0, "",
                    grouped(specifier, argument.toString().substring(value < 0 ? 1 : 0)));
        }
        specifier.refuse(PARENTHESES | SPACE | PLUS);
        value &= -1L >>> 64 - bits;
        boolean hex = specifier.conversion == 'x';
        String prefix = !specifier.has(ALTERNATE) ? "" : hex ? "0x" : "0";
        return signed(specifier, false, prefix, hex ? Long.toHexString(value) : Long.toOctalString(value));
    }

    private static String big(FormatSpecifier specifier, BigInteger value) {
        int radix = specifier.conversion == 'd' ? 10 : specifier.conversion == 'x' ? 16 : 8;
        String prefix = !specifier.has(ALTERNATE) ? "" : radix == 16 ? "0x" : "0";
        return signed(specifier, value.signum() < 0, prefix, grouped(specifier, value.abs().toString(radix)));
    }

    static String floating(FormatSpecifier specifier, Object argument) {
        if (argument instanceof BigDecimal && specifier.conversion != 'a') {
            BigDecimal exact = (BigDecimal) argument;
            DecimalDigits digits = new DecimalDigits(exact.unscaledValue().abs() + ".E" + -exact.scale());
            return signed(specifier, exact.signum() < 0, "", decimal(specifier, digits));
        }
        if (!(argument instanceof Double || argument instanceof Float)) {
            throw specifier.mismatch(argument);
        }
        double value = ((Number) argument).doubleValue();
        if (value != value) {
            return "NaN";
        }
        boolean negative = Double.doubleToRawLongBits(value) < 0;
        value = Math.abs(value);
        if (value == Double.POSITIVE_INFINITY) {
            return opening(specifier, negative) + "Infinity" + closing(specifier, negative);
        }
        if (specifier.conversion == 'a') {
            return hexadecimal(specifier, negative, value);
        }
        return signed(specifier, negative, "", decimal(specifier, new DecimalDigits(Double.toString(value))));
    }

    private static String decimal(FormatSpecifier specifier, DecimalDigits digits) {
        int precision = specifier.precision < 0 ? 6 : specifier.precision;
        boolean scientific = specifier.conversion == 'e';
        if (specifier.conversion == 'g') {
            int significant = Math.max(precision, 1);
            digits.round(significant);
            scientific = digits.point < -3 || digits.point > significant;
            precision = significant - (scientific ? 1 : digits.point);
        }
        digits.round((long) precision + (scientific ? 1 : digits.point));
        int point = scientific ? 1 : digits.point;
        String whole = point > 0 ? grouped(specifier, digits.slice(0, point)) : "0";
        String text = precision > 0 || specifier.has(ALTERNATE) ? whole + '.' + digits.slice(point, precision) : whole;
        if (!scientific) {
            return text;
        }
        int exponent = digits.point - 1;
        return text + (exponent < 0 ? "e-" : "e+") + DateText.padded(Math.abs(exponent), 2);
    }

    private static String hexadecimal(FormatSpecifier specifier, boolean negative, double value) {
        int precision = specifier.precision == 0 ? 1 : specifier.precision;
        String digits = precision < 0 || precision >= 13 || value == 0 ? Double.toHexString(value).substring(2)
                : roundedHexadecimal(value, precision);
        // As on HotSpot, the zeros that make up the precision do not count towards a width that is padded with zeros.
        String text = signed(specifier, negative, "0x", digits);
        int exponentStart = text.indexOf('p');
        int missing = Math.max(precision - (digits.indexOf('p') - 2), 0);
        return text.substring(0, exponentStart) + "0".repeat(missing) + text.substring(exponentStart);
    }

    /** Normalises subnormal numbers, and rounds half to even. */
    private static String roundedHexadecimal(double value, int precision) {
        int exponent = value < Double.MIN_NORMAL ? Math.getExponent(value * 0x1p54) - 54 : Math.getExponent(value);
        double significand = Math.scalb(Math.rint(Math.scalb(value, 4 * precision - exponent)), -4 * precision);
        if (significand == 2) {
            significand = 1;
            exponent++;
        }
        String text = Double.toHexString(significand);
        return text.substring(2, text.length() - 1) + exponent;
    }

    private static String grouped(FormatSpecifier specifier, String digits) {
        if (!specifier.has(GROUP) || specifier.groupSize == 0) {
            return digits;
        }
        StringBuilder text = new StringBuilder(digits);
        for (int at = digits.length() - specifier.groupSize; at > 0; at -= specifier.groupSize) {
            text.insert(at, ',');
        }
        return text.toString();
    }

    /** Adds the sign, the prefix and any leading zeros. */
    private static String signed(FormatSpecifier specifier, boolean negative, String prefix, String magnitude) {
        String before = opening(specifier, negative).concat(prefix);
        String after = closing(specifier, negative);
        int length = before.length() + magnitude.length() + after.length();
        int zeros = specifier.has(ZERO_PAD) ? specifier.width - length : 0;
        return (zeros > 0 ? before.concat("0".repeat(zeros)) : before).concat(magnitude).concat(after);
    }

    private static String opening(FormatSpecifier specifier, boolean negative) {
        if (negative) {
            return specifier.has(PARENTHESES) ? "(" : "-";
        }
        return specifier.has(PLUS) ? "+" : specifier.has(SPACE) ? " " : "";
    }

    private static String closing(FormatSpecifier specifier, boolean negative) {
        return negative && specifier.has(PARENTHESES) ? ")" : "";
    }
}
