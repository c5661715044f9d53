package java.time.format;

import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** The characters of the numbers in a date. */
public final class DecimalStyle {
    public static final DecimalStyle STANDARD = new DecimalStyle('0', '+', '-', '.');

    private final char zero;
    private final char plus;
    private final char minus;
    private final char point;

    private DecimalStyle(char zero, char plus, char minus, char point) {
        this.zero = zero;
        this.plus = plus;
        this.minus = minus;
        this.point = point;
    }

    public static Set<Locale> getAvailableLocales() {
        throw new UnsupportedOperationException("kvm lacks the list of locales");
    }

    public static DecimalStyle ofDefaultLocale() {
        return of(Locale.getDefault(Locale.Category.FORMAT));
    }

    public static DecimalStyle of(Locale locale) {
        DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(Objects.requireNonNull(locale, "locale"));
        DecimalStyle style = new DecimalStyle(symbols.getZeroDigit(), '+', symbols.getMinusSign(),
                symbols.getDecimalSeparator());
        return style.equals(STANDARD) ? STANDARD : style;
    }

    public char getZeroDigit() {
        return zero;
    }

    public DecimalStyle withZeroDigit(char zeroDigit) {
        return new DecimalStyle(zeroDigit, plus, minus, point);
    }

    public char getPositiveSign() {
        return plus;
    }

    public DecimalStyle withPositiveSign(char positiveSign) {
        return new DecimalStyle(zero, positiveSign, minus, point);
    }

    public char getNegativeSign() {
        return minus;
    }

    public DecimalStyle withNegativeSign(char negativeSign) {
        return new DecimalStyle(zero, plus, negativeSign, point);
    }

    public char getDecimalSeparator() {
        return point;
    }

    public DecimalStyle withDecimalSeparator(char decimalSeparator) {
        return new DecimalStyle(zero, plus, minus, decimalSeparator);
    }

    /** Turns the ASCII digits at the end of a text into this style's. */
    void localise(StringBuilder out, int start) {
        for (int i = start; zero != '0' && i < out.length(); i++) {
            out.setCharAt(i, (char) (out.charAt(i) - '0' + zero));
        }
    }

    /** Where a run of at most so many digits ends. */
    int endOfDigits(CharSequence text, int start, int most) {
        int end = start;
        for (int limit = Math.min(text.length() - start, most) + start; end < limit
                && (char) (text.charAt(end) - zero) <= 9;) {
            end++;
        }
        return end;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DecimalStyle && toString().equals(other.toString());
    }

    @Override
    public int hashCode() {
        return zero + plus + minus + point;
    }

    @Override
    public String toString() {
        return "DecimalStyle[" + zero + plus + minus + point + "]";
    }
}
