package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Writes and reads numbers in short, such as {@code 12K} or {@code 3 million}. */
public final class CompactNumberFormat extends NumberFormat {
    private final String decimalPattern;
    private final DecimalFormatSymbols symbols;
    private final String[] compactPatterns;
    private final String pluralRules;
    private final PluralRules plurals;
    /** By the power of ten. A map is empty where numbers are written in full. */
    private final List<Map<String, CompactPattern>> patterns = new ArrayList<>();
    private RoundingMode roundingMode = RoundingMode.HALF_EVEN;
    private int groupingSize;
    private boolean parseBigDecimal;
    private boolean strict;

    public CompactNumberFormat(String decimalPattern, DecimalFormatSymbols symbols, String[] compactPatterns) {
        this(decimalPattern, symbols, compactPatterns, "");
    }

    public CompactNumberFormat(String decimalPattern, DecimalFormatSymbols symbols, String[] compactPatterns,
            String pluralRules) {
        this.decimalPattern = decimalPattern;
        this.symbols = (DecimalFormatSymbols) symbols.clone();
        this.compactPatterns = compactPatterns.clone();
        this.pluralRules = pluralRules;
        plurals = new PluralRules(pluralRules);
        for (String each : this.compactPatterns) {
            patterns.add(CompactPattern.byCategory(each));
            if (patterns.get(patterns.size() - 1).values().stream().anyMatch(pattern ->
                    pattern.zeros > patterns.size())) {
                throw new IllegalArgumentException("Invalid Pattern [" + each
                        + "]: min integer digits specified exceeds the limit for the index " + (patterns.size() - 1));
            }
        }
        DecimalFormat model = new DecimalFormat(decimalPattern, symbols);
        leastWhole = model.leastWhole;
        mostWhole = model.mostWhole;
        mostFraction = 0;
        grouping = false;
        groupingSize = model.groupSize;
    }

    static NumberFormat of(Locale locale, Style style) {
        if (!Arrays.asList(Locale.ROOT, Locale.ENGLISH, Locale.US).contains(Objects.requireNonNull(locale))) {
            throw new UnsupportedOperationException("kvm lacks the compact patterns of the locale " + locale);
        }
        boolean isRoot = locale.equals(Locale.ROOT);
        String[] words = (Objects.requireNonNull(style) == Style.LONG && !isRoot
                ? "' 'thousand,' 'million,' 'billion,' 'trillion" : isRoot ? "K,M,G,T" : "K,M,B,T").split(",");
        String[] patterns = new String[15];
        Arrays.setAll(patterns, power -> power < 3 ? "" : "0".repeat(power % 3 + 1) + words[power / 3 - 1]);
        Arrays.setAll(patterns, i -> i < 3 ? ""
                : '{' + (isRoot ? "" : "one:" + patterns[i] + ' ') + "other:" + patterns[i] + '}');
        return new CompactNumberFormat("#,##0.###", new DecimalFormatSymbols(locale), patterns, isRoot ? ""
                : "one:i = 1 and v = 0");
    }

    /** The format of the digits, with the affixes of a number that is written in full. */
    private DecimalFormat digits() {
        DecimalFormat format = new DecimalFormat(decimalPattern, symbols);
        format.leastWhole = leastWhole;
        format.mostWhole = mostWhole;
        format.leastFraction = leastFraction;
        format.mostFraction = mostFraction;
        format.grouping = grouping;
        format.groupSize = groupingSize;
        format.rounding = roundingMode;
        format.isStrict = strict;
        format.parsesBigDecimals = true;
        return format;
    }

    /** By how many places the numbers of a power of ten are shifted. */
    private int shiftOf(int power) {
        return power - patterns.get(power).values().stream().mapToInt(pattern ->
                Math.max(pattern.zeros, 1)).max().orElse(power + 1) + 1;
    }

    @Override
    public final StringBuffer format(Object number, StringBuffer out, FieldPosition field) {
        if (!(Objects.requireNonNull(number, "Cannot format null as a number") instanceof BigDecimal
                || number instanceof BigInteger)) {
            return super.format(number, out, field);
        }
        BigDecimal exact = number instanceof BigDecimal ? (BigDecimal) number : new BigDecimal((BigInteger) number);
        return format(exact, number, out, field);
    }

    @Override
    public StringBuffer format(long number, StringBuffer out, FieldPosition field) {
        return format(BigDecimal.valueOf(number), number, out, field);
    }

    @Override
    public StringBuffer format(double number, StringBuffer out, FieldPosition field) {
        return Double.isFinite(number) ? format(BigDecimal.valueOf(number), number, out, field)
                : digits().format(number, out, field);
    }

    private int powerOf(BigDecimal number) {
        return Math.min(number.signum() == 0 ? 0 : number.precision() - number.scale(), patterns.size()) - 1;
    }

    /**
     * As on HotSpot, a primitive is divided as a double, which decides what seems a tie. Only a shift keeps a fraction.
     */
    private BigDecimal rounded(BigDecimal number, boolean isBig, int shift) {
        BigDecimal moved = number.movePointLeft(shift);
        int places = shift == 0 ? 0 : mostFraction;
        return moved.scale() <= places ? moved : (isBig || moved.precision() > 17 ? moved
                : new BigDecimal(moved.doubleValue())).setScale(places, roundingMode);
    }

    private StringBuffer format(BigDecimal exact, Object given, StringBuffer out, FieldPosition field) {
        boolean isBig = given instanceof BigDecimal || given instanceof BigInteger;
        int power = powerOf(exact);
        // Rounding can carry a number into the next pattern.
        power = power < 0 ? power : powerOf(rounded(exact, isBig, shiftOf(power)).movePointRight(shiftOf(power)));
        DecimalFormat format = digits();
        BigDecimal shown = power < 0 ? exact : rounded(exact, isBig, shiftOf(power));
        Map<String, CompactPattern> choices = power < 0 ? Collections.<String, CompactPattern>emptyMap()
                : patterns.get(power);
        CompactPattern pattern = choices.getOrDefault(plurals.categoryOf(shown), choices.get("other"));
        if (pattern == null) {
            format.grouping = true;
            format.leastFraction = format.mostFraction = 0;
            return format.format(given, out, field);
        }
        boolean isNegative = exact.signum() < 0;
        field.clear();
        affix(pattern.prefix(isNegative), Field.PREFIX, out, field);
        if (pattern.zeros > 0) {
            format.prefix = format.suffix = new Affix("");
            format.multiplier = 1;
            new DecimalWriter(format, Integer.MAX_VALUE, Integer.MAX_VALUE, out, field).number(new Digits(shown.abs()));
        }
        affix(pattern.suffix(isNegative), Field.SUFFIX, out, field);
        return out;
    }

    private void affix(Affix affix, Field kind, StringBuffer out, FieldPosition field) {
        int start = out.length();
        affix.write(symbols, out, field);
        field.found(kind, kind, start, out.length());
    }

    @Override
    public AttributedCharacterIterator formatToCharacterIterator(Object value) {
        return Spans.of(this, value);
    }

    /** Tries each pattern, and takes the one that reads the most. */
    @Override
    public Number parse(String text, ParsePosition position) {
        DecimalFormat format = digits();
        int start = position.getIndex();
        Number best = format.parse(text, position);
        int end = position.getIndex();
        format.multiplier = 1;
        for (int power = 0; power < patterns.size() && !(best instanceof Double); power++) {
            for (CompactPattern pattern : patterns.get(power).values()) {
                format.prefix = pattern.prefix(false);
                format.suffix = pattern.suffix(false);
                format.negativePrefix = pattern.prefix(true);
                format.negativeSuffix = pattern.suffix(true);
                ParsePosition tried = new ParsePosition(start);
                Number value = format.parse(text, tried);
                if (value instanceof BigDecimal && tried.getIndex() > end) {
                    best = ((BigDecimal) value).scaleByPowerOfTen(shiftOf(power));
                    end = tried.getIndex();
                    position.setErrorIndex(-1);
                }
            }
        }
        position.setIndex(end);
        boolean isMinusZero = best instanceof BigDecimal && ((BigDecimal) best).signum() == 0
                && text.startsWith(symbols.minus, start);
        return isMinusZero && !parseBigDecimal && !parsesIntegersOnly ? (Number) (-0.0) : best instanceof BigDecimal
                ? narrowed((BigDecimal) best) : best;
    }

    private Number narrowed(BigDecimal value) {
        boolean isHuge = value.precision() - (long) value.scale() > 18;
        if (parseBigDecimal) {
            return value.scale() < 0 && !isHuge ? value.setScale(0) : value;
        }
        double real = value.doubleValue();
        return Math.abs(real) < 0x1p63 && (real == Math.rint(real) || parsesIntegersOnly)
                ? (Number) (Math.abs(real) < 1 ? 0 : value.longValue()) : (Number) real;
    }

    public RoundingMode getRoundingMode() {
        return roundingMode;
    }

    @Override
    public void setRoundingMode(RoundingMode mode) {
        roundingMode = Objects.requireNonNull(mode);
    }

    public int getGroupingSize() {
        return groupingSize;
    }

    public void setGroupingSize(int size) {
        if (size < 0 || size > Byte.MAX_VALUE) {
            throw new IllegalArgumentException("The value passed is negative or greater than 127");
        }
        groupingSize = size;
    }

    public boolean isParseBigDecimal() {
        return parseBigDecimal;
    }

    public void setParseBigDecimal(boolean parseBigDecimal) {
        this.parseBigDecimal = parseBigDecimal;
    }

    public boolean isStrict() {
        return strict;
    }

    public void setStrict(boolean strict) {
        this.strict = strict;
    }

    private List<Object> parts() {
        return Arrays.<Object>asList(decimalPattern, symbols, Arrays.asList(compactPatterns), pluralRules, roundingMode,
                groupingSize, parseBigDecimal, strict);
    }

    @Override
    public boolean equals(Object other) {
        return super.equals(other) && parts().equals(((CompactNumberFormat) other).parts());
    }

    @Override
    public int hashCode() {
        return super.hashCode() * 31 + parts().hashCode();
    }

    @Override
    public CompactNumberFormat clone() {
        return (CompactNumberFormat) super.clone();
    }

    @Override
    public String toString() {
        return "CompactNumberFormat [locale: \"" + titleOf(symbols.getLocale()) + "\", decimal pattern: \""
                + decimalPattern + "\", compact patterns: \"" + Arrays.toString(compactPatterns) + "\"]\n";
    }
}
