package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;

/** Writes numbers by a pattern, such as {@code #,##0.00}, {@code 0.#%} or {@code 0.00E0}. */
public class DecimalFormat extends NumberFormat {
    private static final String NUMBER_SYMBOLS = "#0,.";

    private String prefix;
    private String suffix;
    private String negativePrefix;
    private String negativeSuffix;
    private int multiplier;
    private int groupSize;
    private boolean pointAlways;
    /** Zero if the pattern has no exponent. */
    private int exponentDigits;

    public DecimalFormat() {
        this("#,##0.###");
    }

    public DecimalFormat(String pattern) {
        read(pattern);
    }

    public void applyPattern(String pattern) {
        read(pattern);
    }

    private void read(String pattern) {
        Cursor cursor = new Cursor(pattern);
        prefix = cursor.affix();
        String digits = cursor.runOf(NUMBER_SYMBOLS);
        exponentDigits = cursor.exponentDigits();
        suffix = cursor.affix();
        multiplier = cursor.multiplier;
        negativePrefix = "-".concat(prefix);
        negativeSuffix = suffix;
        if (cursor.skip(';') && cursor.index < pattern.length()) {
            negativePrefix = cursor.affix();
            cursor.runOf(NUMBER_SYMBOLS);
            cursor.exponentDigits();
            negativeSuffix = cursor.affix();
        }
        if (cursor.index < pattern.length() || !readDigits(digits)) {
            throw cursor.malformed();
        }
    }

    private boolean readDigits(String digits) {
        int point = digits.indexOf('.');
        String grouped = point < 0 ? digits : digits.substring(0, point);
        String whole = grouped.replace(",", "");
        String fraction = point < 0 ? "" : digits.substring(point + 1);
        grouping = grouped.contains(",");
        groupSize = grouping ? grouped.length() - grouped.lastIndexOf(',') - 1 : 0;
        pointAlways = point >= 0 && (whole.isEmpty() || fraction.isEmpty());
        leastWhole = whole.replace("#", "").length();
        mostWhole = exponentDigits > 0 ? whole.length() : Integer.MAX_VALUE;
        leastFraction = fraction.replace("#", "").length();
        mostFraction = fraction.length();
        // With no zero in the pattern, the digit beside the point counts as one.
        if (point >= 0 && leastWhole + leastFraction == 0) {
            leastWhole = Math.min(whole.length(), 1);
            leastFraction = Math.min(1 - leastWhole, mostFraction);
        }
        return !whole.contains("0#") && !fraction.contains("#0") && !fraction.contains(".") && !fraction.contains(",")
                && !grouped.endsWith(",");
    }

    public int getMultiplier() {
        return multiplier;
    }

    public void setMultiplier(int value) {
        multiplier = value;
    }

    public int getGroupingSize() {
        return groupSize;
    }

    public void setGroupingSize(int value) {
        if (value < 0 || value > Byte.MAX_VALUE) {
            throw new IllegalArgumentException("The grouping size must be from 0 to 127, and is " + value);
        }
        groupSize = value;
    }

    public boolean isDecimalSeparatorAlwaysShown() {
        return pointAlways;
    }

    public void setDecimalSeparatorAlwaysShown(boolean value) {
        pointAlways = value;
    }

    @Override
    public String format(long number) {
        return format(BigDecimal.valueOf(number));
    }

    @Override
    public String format(double number) {
        double scaled = number * multiplier;
        if (scaled != scaled) {
            return "NaN";
        }
        boolean negative = Double.doubleToRawLongBits(scaled) < 0;
        if (Double.isInfinite(scaled)) {
            return signed(negative, "\u221E");
        }
        // The shortest digits are shown if they fit. If not, the exact value tells which way to round.
        BigDecimal shortest = BigDecimal.valueOf(scaled).stripTrailingZeros();
        boolean fits = exponentDigits > 0 ? shortest.precision() <= significant() : shortest.scale() <= mostFraction;
        return signed(negative, digits(fits ? shortest : new BigDecimal(scaled)));
    }

    @Override
    public String format(Object number) {
        if (number instanceof BigDecimal) {
            BigDecimal scaled = ((BigDecimal) number).multiply(BigDecimal.valueOf(multiplier));
            return signed(scaled.signum() < 0, digits(scaled));
        }
        if (number instanceof BigInteger) {
            return format(new BigDecimal((BigInteger) number));
        }
        if (!(number instanceof Number)) {
            throw new IllegalArgumentException("Cannot format given Object as a Number");
        }
        return number instanceof Long ? format(((Long) number).longValue()) : format(((Number) number).doubleValue());
    }

    private String signed(boolean negative, String digits) {
        return negative ? negativePrefix + digits + negativeSuffix : prefix + digits + suffix;
    }

    private int significant() {
        return (int) Math.min((long) mostWhole + mostFraction, Integer.MAX_VALUE);
    }

    private String digits(BigDecimal number) {
        if (exponentDigits == 0) {
            return plain(number.scale() > mostFraction ? number.setScale(mostFraction, rounding) : number, leastWhole);
        }
        BigDecimal rounded = number.round(new MathContext(significant(), rounding));
        int order = rounded.precision() - rounded.scale();
        boolean isEngineering = mostWhole > 1 && mostWhole > leastWhole;
        int exponent = rounded.signum() == 0 ? 0
                : isEngineering ? Math.floorDiv(order - 1, mostWhole) * mostWhole : order - leastWhole;
        return plain(rounded.scaleByPowerOfTen(-exponent), isEngineering ? 1 : leastWhole)
                + (exponent < 0 ? "E-" : "E") + padded(Integer.toString(Math.abs(exponent)), exponentDigits);
    }

    private String plain(BigDecimal number, int wholeDigits) {
        BigDecimal shortest = number.abs().stripTrailingZeros();
        String text = shortest.setScale(Math.max(shortest.scale(), leastFraction)).toPlainString();
        int point = text.contains(".") ? text.indexOf('.') : text.length();
        String whole = padded(text.substring(text.startsWith("0") ? 1 : 0, point), wholeDigits);
        StringBuilder result = new StringBuilder(whole.substring(Math.max(whole.length() - mostWhole, 0)));
        if (grouping && groupSize > 0 && exponentDigits == 0) {
            for (int at = result.length() - groupSize; at > 0; at -= groupSize) {
                result.insert(at, ',');
            }
        }
        if (point < text.length()) {
            return result + text.substring(point);
        }
        return (result.length() == 0 ? "0" : result) + (pointAlways ? "." : "");
    }

    private static String padded(String digits, int length) {
        return "0".repeat(Math.max(length - digits.length(), 0)).concat(digits);
    }

    /** Reads the parts of a pattern in turn. */
    private static final class Cursor {
        private final String pattern;
        int index;
        int multiplier = 1;

        Cursor(String pattern) {
            this.pattern = pattern;
        }

        IllegalArgumentException malformed() {
            return new IllegalArgumentException("Malformed pattern \"" + pattern + "\"");
        }

        private boolean isAt(String symbols) {
            return index < pattern.length() && symbols.indexOf(pattern.charAt(index)) >= 0;
        }

        boolean skip(char symbol) {
            boolean found = isAt(String.valueOf(symbol));
            index += found ? 1 : 0;
            return found;
        }

        String runOf(String symbols) {
            int start = index;
            while (isAt(symbols)) {
                index++;
            }
            return pattern.substring(start, index);
        }

        int exponentDigits() {
            if (skip('E') && !isAt("0")) {
                throw malformed();
            }
            return runOf("0").length();
        }

        String affix() {
            StringBuilder text = new StringBuilder();
            boolean quoted = false;
            while (index < pattern.length() && (quoted || !isAt(NUMBER_SYMBOLS) && !isAt(";"))) {
                char c = pattern.charAt(index++);
                if (c == '\'' && !skip('\'')) {
                    quoted = !quoted;
                    continue;
                }
                if (!quoted && (c == '%' || c == '\u2030')) {
                    multiplier = c == '%' ? 100 : 1000;
                }
                text.append(!quoted && c == '\u00A4' ? '$' : c);
            }
            if (quoted) {
                throw malformed();
            }
            return text.toString();
        }
    }
}
