package java.text;

import java.io.Serializable;
import java.kvm.LocaleData;
import java.util.Arrays;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The signs and separators that a {@link DecimalFormat} writes. */
public class DecimalFormatSymbols implements Cloneable, Serializable {
    private final Locale locale;
    char zero;
    char point;
    char group;
    char moneyPoint;
    char moneyGroup;
    char digit = '#';
    char patternSeparator;
    // These three may hold marks that set the direction of the text.
    String minus;
    String percent;
    String perMille;
    String exponent;
    String nan;
    String infinity;
    // These two are null until one is needed, which shows in a stream.
    private String currencyCode;
    private String currencySymbol;

    public DecimalFormatSymbols() {
        this(Locale.getDefault(Locale.Category.FORMAT));
    }

    public DecimalFormatSymbols(Locale locale) {
        this.locale = locale;
        zero = item("zero").charAt(0);
        point = item("point").charAt(0);
        group = item("group").charAt(0);
        moneyPoint = (item("moneyPoint") + point).charAt(0);
        moneyGroup = (item("moneyGroup") + group).charAt(0);
        patternSeparator = item("list").charAt(0);
        minus = item("minus");
        percent = item("percent");
        perMille = item("permille");
        exponent = item("exponent");
        nan = item("nan");
        infinity = item("infinity");
    }

    private DecimalFormatSymbols withCurrency() {
        if (currencyCode == null) {
            String currency = item("currency");
            currencySymbol = currency.isEmpty() ? "\u00A4" : item(currency.substring(0, 3));
            currencyCode = currency.isEmpty() ? "XXX" : currency.substring(0, 3);
        }
        return this;
    }

    /** The decimal places of the locale's currency, or -1 if it has none. */
    int currencyPlaces() {
        String currency = item("currency");
        return currency.isEmpty() ? -1 : currency.charAt(4) - '0';
    }

    // A subclass's getters have no say in what a format writes.
    final String currencySymbol() {
        return withCurrency().currencySymbol;
    }

    final String currencyCode() {
        return withCurrency().currencyCode;
    }

    private String item(String name) {
        return LocaleData.get(locale, name);
    }

    public static final DecimalFormatSymbols getInstance() {
        return new DecimalFormatSymbols();
    }

    public static final DecimalFormatSymbols getInstance(Locale locale) {
        return new DecimalFormatSymbols(locale);
    }

    public Locale getLocale() {
        return locale;
    }

    /** The first character of a sign that is no mark of direction. */
    private static char visible(String sign) {
        int index = 0;
        while (index < sign.length() - 1 && "\u200E\u200F\u061C".indexOf(sign.charAt(index)) >= 0) {
            index++;
        }
        return sign.charAt(index);
    }

    public char getZeroDigit() {
        return zero;
    }

    public void setZeroDigit(char value) {
        zero = value;
    }

    public char getDecimalSeparator() {
        return point;
    }

    public void setDecimalSeparator(char value) {
        point = value;
    }

    public char getGroupingSeparator() {
        return group;
    }

    public void setGroupingSeparator(char value) {
        group = value;
    }

    public char getMonetaryDecimalSeparator() {
        return moneyPoint;
    }

    public void setMonetaryDecimalSeparator(char value) {
        moneyPoint = value;
    }

    public char getMonetaryGroupingSeparator() {
        return moneyGroup;
    }

    public void setMonetaryGroupingSeparator(char value) {
        moneyGroup = value;
    }

    public char getDigit() {
        return digit;
    }

    public void setDigit(char value) {
        digit = value;
    }

    public char getPatternSeparator() {
        return patternSeparator;
    }

    public void setPatternSeparator(char value) {
        patternSeparator = value;
    }

    public char getMinusSign() {
        return visible(minus);
    }

    public void setMinusSign(char value) {
        minus = String.valueOf(value);
    }

    public char getPercent() {
        return visible(percent);
    }

    public void setPercent(char value) {
        percent = String.valueOf(value);
    }

    public char getPerMill() {
        return visible(perMille);
    }

    public void setPerMill(char value) {
        perMille = String.valueOf(value);
    }

    public String getExponentSeparator() {
        return exponent;
    }

    public void setExponentSeparator(String value) {
        exponent = Objects.requireNonNull(value);
    }

    public String getNaN() {
        return nan;
    }

    public void setNaN(String value) {
        nan = Objects.requireNonNull(value);
    }

    public String getInfinity() {
        return infinity;
    }

    public void setInfinity(String value) {
        infinity = Objects.requireNonNull(value);
    }

    public String getCurrencySymbol() {
        return currencySymbol();
    }

    public void setCurrencySymbol(String value) {
        withCurrency().currencySymbol = Objects.requireNonNull(value);
    }

    public String getInternationalCurrencySymbol() {
        return currencyCode();
    }

    /** The code of a currency that is in use sets the symbol too. */
    public void setInternationalCurrencySymbol(String code) {
        String symbol = code.matches("[A-Z]{3}") ? item(code) : "";
        symbol = symbol.isEmpty() && currencyOf(code) != null ? currencyOf(code).getSymbol(locale) : symbol;
        withCurrency().currencyCode = code;
        currencySymbol = symbol.isEmpty() ? currencySymbol : symbol;
    }

    private List<Object> parts() {
        return Arrays.<Object>asList(locale, zero, point, group, moneyPoint, moneyGroup, digit, patternSeparator, minus,
                percent, perMille, exponent, nan, infinity, currencyCode(), currencySymbol());
    }

    @Override
    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && parts().equals(((DecimalFormatSymbols) other).parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public static Locale[] getAvailableLocales() {
        return Locale.getAvailableLocales();
    }

    private static Currency currencyOf(String code) {
        try {
            return Currency.getInstance(code);
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    public Currency getCurrency() {
        return currencyOf(currencyCode());
    }

    public void setCurrency(Currency currency) {
        currencySymbol = currency.getSymbol(locale);
        currencyCode = currency.getCurrencyCode();
    }
}
