package java.text;

import java.io.InvalidObjectException;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Currency;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Writes and reads numbers as the people of a locale do. */
public abstract class NumberFormat extends Format {
    public static final int INTEGER_FIELD = 0;
    public static final int FRACTION_FIELD = 1;

    int leastWhole = 1;
    int mostWhole = 40;
    int leastFraction;
    int mostFraction = 3;
    boolean grouping = true;
    boolean parsesIntegersOnly;

    protected NumberFormat() {}

    public static final NumberFormat getInstance() {
        return getInstance(Locale.getDefault(Locale.Category.FORMAT));
    }

    public static NumberFormat getInstance(Locale locale) {
        return getNumberInstance(locale);
    }

    public static final NumberFormat getNumberInstance() {
        return getNumberInstance(Locale.getDefault(Locale.Category.FORMAT));
    }

    public static NumberFormat getNumberInstance(Locale locale) {
        return DecimalFormat.forNumbers(locale);
    }

    public static final NumberFormat getIntegerInstance() {
        return getIntegerInstance(Locale.getDefault(Locale.Category.FORMAT));
    }

    public static NumberFormat getIntegerInstance(Locale locale) {
        return DecimalFormat.forIntegers(locale);
    }

    public static final NumberFormat getPercentInstance() {
        return getPercentInstance(Locale.getDefault(Locale.Category.FORMAT));
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        return DecimalFormat.forPercentages(locale);
    }

    public static final NumberFormat getCurrencyInstance() {
        return getCurrencyInstance(Locale.getDefault(Locale.Category.FORMAT));
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        return DecimalFormat.forMoney(locale);
    }

    public final String format(double number) {
        return format(number, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public final String format(long number) {
        return format(number, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public abstract StringBuffer format(double number, StringBuffer out, FieldPosition field);

    public abstract StringBuffer format(long number, StringBuffer out, FieldPosition field);

    @Override
    public StringBuffer format(Object number, StringBuffer out, FieldPosition field) {
        if (!(number instanceof Number)) {
            throw new IllegalArgumentException("Cannot format given Object as a Number");
        }
        boolean isLong = number instanceof Long || number instanceof Integer || number instanceof Short
                || number instanceof Byte || number instanceof AtomicLong || number instanceof AtomicInteger
                || number instanceof BigInteger && ((BigInteger) number).bitLength() < Long.SIZE;
        Number value = (Number) number;
        return isLong ? format(value.longValue(), out, field) : format(value.doubleValue(), out, field);
    }

    public abstract Number parse(String text, ParsePosition position);

    public Number parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Number value = parse(text, position);
        if (position.getIndex() == 0) {
            throw new ParseException("Unparseable number: \"" + text + '"', position.getErrorIndex());
        }
        return value;
    }

    @Override
    public final Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    public boolean isParseIntegerOnly() {
        return parsesIntegersOnly;
    }

    public void setParseIntegerOnly(boolean value) {
        parsesIntegersOnly = value;
    }

    public int getMinimumIntegerDigits() {
        return leastWhole;
    }

    public void setMinimumIntegerDigits(int count) {
        leastWhole = Math.max(count, 0);
        mostWhole = Math.max(mostWhole, leastWhole);
    }

    public int getMaximumIntegerDigits() {
        return mostWhole;
    }

    public void setMaximumIntegerDigits(int count) {
        mostWhole = Math.max(count, 0);
        leastWhole = Math.min(leastWhole, mostWhole);
    }

    public int getMinimumFractionDigits() {
        return leastFraction;
    }

    public void setMinimumFractionDigits(int count) {
        leastFraction = Math.max(count, 0);
        mostFraction = Math.max(mostFraction, leastFraction);
    }

    public int getMaximumFractionDigits() {
        return mostFraction;
    }

    public void setMaximumFractionDigits(int count) {
        mostFraction = Math.max(count, 0);
        leastFraction = Math.min(leastFraction, mostFraction);
    }

    public boolean isGroupingUsed() {
        return grouping;
    }

    public void setGroupingUsed(boolean value) {
        grouping = value;
    }

    public RoundingMode getRoundingMode() {
        throw new UnsupportedOperationException();
    }

    public void setRoundingMode(RoundingMode value) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean equals(Object other) {
        if (other == null || other.getClass() != getClass()) {
            return false;
        }
        NumberFormat that = (NumberFormat) other;
        return leastWhole == that.leastWhole && mostWhole == that.mostWhole && leastFraction == that.leastFraction
                && mostFraction == that.mostFraction && grouping == that.grouping
                && parsesIntegersOnly == that.parsesIntegersOnly;
    }

    @Override
    public int hashCode() {
        return mostWhole * 37 + mostFraction;
    }

    public static Locale[] getAvailableLocales() {
        return Locale.getAvailableLocales();
    }

    public static NumberFormat getCompactNumberInstance() {
        return getCompactNumberInstance(Locale.getDefault(Locale.Category.FORMAT), Style.SHORT);
    }

    public static NumberFormat getCompactNumberInstance(Locale locale, Style style) {
        return CompactNumberFormat.of(locale, style);
    }

    public Currency getCurrency() {
        throw new UnsupportedOperationException();
    }

    public void setCurrency(Currency currency) {
        throw new UnsupportedOperationException();
    }

    public boolean isStrict() {
        throw new UnsupportedOperationException("Subclasses should override this method when implementing strict "
                + "parsing");
    }

    public void setStrict(boolean value) {
        throw new UnsupportedOperationException("Subclasses should override this method when implementing strict "
                + "parsing");
    }

    public enum Style { SHORT, LONG }

    /** A part of a number. */
    public static class Field extends Format.Field {
        public static final Field INTEGER = new Field("integer");
        public static final Field FRACTION = new Field("fraction");
        public static final Field EXPONENT = new Field("exponent");
        public static final Field DECIMAL_SEPARATOR = new Field("decimal separator");
        public static final Field SIGN = new Field("sign");
        public static final Field GROUPING_SEPARATOR = new Field("grouping separator");
        public static final Field EXPONENT_SYMBOL = new Field("exponent symbol");
        public static final Field PERCENT = new Field("percent");
        public static final Field PERMILLE = new Field("per mille");
        public static final Field CURRENCY = new Field("currency");
        public static final Field EXPONENT_SIGN = new Field("exponent sign");
        public static final Field PREFIX = new Field("prefix");
        public static final Field SUFFIX = new Field("suffix");

        protected Field(String name) {
            super(name);
        }

        @Override
        protected Object readResolve() throws InvalidObjectException {
            return resolve(Field.class, INTEGER, FRACTION, EXPONENT, DECIMAL_SEPARATOR, SIGN, GROUPING_SEPARATOR,
                    EXPONENT_SYMBOL, PERCENT, PERMILLE, CURRENCY, EXPONENT_SIGN, PREFIX, SUFFIX);
        }
    }
}
