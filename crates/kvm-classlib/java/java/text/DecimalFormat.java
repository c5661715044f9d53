package java.text;

import java.kvm.LocaleData;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Writes and reads numbers by a pattern, such as {@code #,##0.00}, {@code 0.#%} or {@code 0.00E0}. */
public class DecimalFormat extends NumberFormat {
    /** The most digits that a double or a long gets before and after the point. */
    static final int WHOLE_DIGITS_OF_DOUBLE = 309;
    static final int FRACTION_DIGITS_OF_DOUBLE = 340;

    DecimalFormatSymbols symbols;
    Affix prefix;
    Affix suffix;
    Affix negativePrefix;
    Affix negativeSuffix;
    int multiplier = 1;
    int groupSize = 3;
    boolean pointAlways;
    /** Zero if the pattern has no exponent. */
    int exponentDigits;
    boolean isMoney;
    RoundingMode rounding = RoundingMode.HALF_EVEN;
    boolean parsesBigDecimals;
    boolean isStrict;

    public DecimalFormat() {
        this(Locale.getDefault(Locale.Category.FORMAT), "n", null);
    }

    public DecimalFormat(String pattern) {
        this(new DecimalFormatSymbols(), pattern);
    }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        this((DecimalFormatSymbols) symbols.clone(), pattern);
    }

    /** Puts a number where the layout has an n. A null fraction is the locale's usual one. */
    private DecimalFormat(Locale locale, String layout, String fraction) {
        this(new DecimalFormatSymbols(locale), layout.replace("n",
                LocaleData.get(locale, "whole").concat(fraction == null ? LocaleData.get(locale, "fraction") : fraction)));
    }

    // Only private and final code sees the object before a subclass has set it up.
    private DecimalFormat(DecimalFormatSymbols symbols, String pattern) {
        this.symbols = symbols;
        DecimalPattern.apply(this, pattern, false);
    }

    static DecimalFormat forNumbers(Locale locale) {
        return new DecimalFormat(locale, "n", null);
    }

    static DecimalFormat forIntegers(Locale locale) {
        DecimalFormat format = new DecimalFormat(locale, "n", "");
        format.parsesIntegersOnly = true;
        return format;
    }

    static DecimalFormat forPercentages(Locale locale) {
        return new DecimalFormat(locale, LocaleData.get(locale, "percentPattern"), "");
    }

    static DecimalFormat forMoney(Locale locale) {
        DecimalFormat format = new DecimalFormat(locale, LocaleData.get(locale, "currencyPattern"), ".00");
        int places = format.symbols.currencyPlaces();
        if (places >= 0) {
            format.leastFraction = format.mostFraction = places;
        }
        return format;
    }

    public void applyPattern(String pattern) {
        DecimalPattern.apply(this, pattern, false);
    }

    public void applyLocalizedPattern(String pattern) {
        DecimalPattern.apply(this, pattern, true);
    }

    public String toPattern() {
        return DecimalPattern.describe(this, false);
    }

    public String toLocalizedPattern() {
        return DecimalPattern.describe(this, true);
    }

    @Override
    public final StringBuffer format(Object number, StringBuffer out, FieldPosition field) {
        if (number instanceof BigInteger && ((BigInteger) number).bitLength() >= Long.SIZE) {
            return format(new BigDecimal((BigInteger) number), Integer.MAX_VALUE, Integer.MAX_VALUE, out, field);
        }
        if (number instanceof BigDecimal) {
            return format((BigDecimal) number, Integer.MAX_VALUE, Integer.MAX_VALUE, out, field);
        }
        return super.format(number, out, field);
    }

    @Override
    public StringBuffer format(long number, StringBuffer out, FieldPosition field) {
        return format(BigDecimal.valueOf(number), WHOLE_DIGITS_OF_DOUBLE, FRACTION_DIGITS_OF_DOUBLE, out, field);
    }

    private StringBuffer format(BigDecimal number, int wholeLimit, int fractionLimit, StringBuffer out,
            FieldPosition field) {
        Digits digits = new Digits(multiplier == 1 ? number : number.multiply(BigDecimal.valueOf(multiplier)));
        field.clear();
        return new DecimalWriter(this, wholeLimit, fractionLimit, out, field).number(digits);
    }

    @Override
    public StringBuffer format(double number, StringBuffer out, FieldPosition field) {
        field.clear();
        DecimalWriter writer = new DecimalWriter(this, WHOLE_DIGITS_OF_DOUBLE, FRACTION_DIGITS_OF_DOUBLE, out, field);
        double scaled = number * multiplier;
        return scaled != scaled ? writer.nan()
                : Double.isInfinite(scaled) ? writer.infinity(scaled < 0) : writer.number(new Digits(scaled));
    }

    @Override
    public Number parse(String text, ParsePosition position) {
        return new DecimalReader(this, text, position).read();
    }

    char point() {
        return isMoney ? symbols.moneyPoint : symbols.point;
    }

    char group() {
        return isMoney ? symbols.moneyGroup : symbols.group;
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() {
        return (DecimalFormatSymbols) symbols.clone();
    }

    public void setDecimalFormatSymbols(DecimalFormatSymbols value) {
        // As on HotSpot, null changes nothing.
        symbols = value == null ? symbols : (DecimalFormatSymbols) value.clone();
    }

    public String getPositivePrefix() {
        return prefix.text(symbols);
    }

    public void setPositivePrefix(String text) {
        prefix = Affix.literal(text);
    }

    public String getPositiveSuffix() {
        return suffix.text(symbols);
    }

    public void setPositiveSuffix(String text) {
        suffix = Affix.literal(text);
    }

    public String getNegativePrefix() {
        return negativePrefix.text(symbols);
    }

    public void setNegativePrefix(String text) {
        negativePrefix = Affix.literal(text);
    }

    public String getNegativeSuffix() {
        return negativeSuffix.text(symbols);
    }

    public void setNegativeSuffix(String text) {
        negativeSuffix = Affix.literal(text);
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

    public boolean isParseBigDecimal() {
        return parsesBigDecimals;
    }

    public void setParseBigDecimal(boolean value) {
        parsesBigDecimals = value;
    }

    @Override
    public RoundingMode getRoundingMode() {
        return rounding;
    }

    @Override
    public void setRoundingMode(RoundingMode value) {
        rounding = Objects.requireNonNull(value);
    }

    private List<Object> parts() {
        return Arrays.<Object>asList(symbols, getPositivePrefix(), getPositiveSuffix(), getNegativePrefix(),
                getNegativeSuffix(), multiplier, groupSize, pointAlways, exponentDigits, rounding, parsesBigDecimals,
                isStrict);
    }

    @Override
    public boolean equals(Object other) {
        return super.equals(other) && parts().equals(((DecimalFormat) other).parts());
    }

    @Override
    public int hashCode() {
        return super.hashCode() * 37 + getPositivePrefix().hashCode();
    }

    @Override
    public String toString() {
        return "DecimalFormat [locale: \"" + titleOf(symbols.getLocale()) + "\", pattern: \"" + toPattern() + "\"]\n";
    }

    @Override
    public AttributedCharacterIterator formatToCharacterIterator(Object value) {
        return Spans.of(this, value);
    }

    @Override
    public boolean isStrict() {
        return isStrict;
    }

    @Override
    public void setStrict(boolean value) {
        isStrict = value;
    }

    @Override
    public Currency getCurrency() {
        return symbols.getCurrency();
    }

    @Override
    public void setCurrency(Currency currency) {
        // A clone of the format shares the symbols.
        if (currency != getCurrency()) {
            DecimalFormatSymbols changed = getDecimalFormatSymbols();
            changed.setCurrency(currency);
            symbols = changed;
        }
    }
}
