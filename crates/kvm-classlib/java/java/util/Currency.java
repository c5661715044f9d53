package java.util;

import java.io.Serializable;
import java.kvm.LocaleData;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A currency of ISO 4217. There is one instance of each. */
public final class Currency implements Serializable {
    private static final HashMap<String, Currency> KNOWN = new HashMap<>();

    private final String currencyCode;
    private final int numericCode;
    private final int defaultFractionDigits;
    private final String englishName;

    private Currency(String code, String[] facts) {
        currencyCode = code;
        numericCode = Integer.parseInt(facts[0]);
        defaultFractionDigits = Integer.parseInt(facts[1]);
        englishName = facts[2];
    }

    public static Currency getInstance(String code) {
        synchronized (KNOWN) {
            if (!KNOWN.containsKey(Objects.requireNonNull(code))) {
                if (code.length() != 3) {
                    throw new IllegalArgumentException("The input currency code: \"" + code
                            + "\" must have a length of 3 characters");
                }
                String facts = LocaleData.lookUp(Locale.ROOT, "$".concat(code));
                if (facts.isEmpty()) {
                    throw new IllegalArgumentException("The input currency code: \"" + code
                            + "\" is not a valid ISO 4217 code");
                }
                KNOWN.put(code, new Currency(code, facts.split(" ", 3)));
            }
            return KNOWN.get(code);
        }
    }

    public static Currency getInstance(Locale locale) {
        String chosen = locale.getUnicodeLocaleType("cu");
        if (chosen != null && !LocaleData.lookUp(Locale.ROOT, '$' + Subtags.upper(chosen)).isEmpty()) {
            return getInstance(Subtags.upper(chosen));
        }
        String region = locale.getUnicodeLocaleType("rg");
        String country = region != null && region.matches("[a-z]{2}zzzz") ? Subtags.upper(region.substring(0, 2))
                : locale.getCountry();
        String currency = LocaleData.get(Locale.of("en", country), "currency");
        if (currency.isEmpty() && !Arrays.asList(Locale.getISOCountries()).contains(country)) {
            throw new IllegalArgumentException("The country of the input locale: \"" + locale
                    + "\" is not a valid ISO 3166 country code");
        }
        return currency.isEmpty() ? null : getInstance(currency.substring(0, 3));
    }

    public static Stream<Currency> availableCurrencies() {
        return Arrays.stream(LocaleData.lookUp(Locale.ROOT, "currencies").split(" ")).map(Currency::getInstance);
    }

    public static Set<Currency> getAvailableCurrencies() {
        return availableCurrencies().collect(Collectors.toSet());
    }

    public String getCurrencyCode() {
        return currencyCode;
    }

    public int getNumericCode() {
        return numericCode;
    }

    public int getDefaultFractionDigits() {
        return defaultFractionDigits;
    }

    public String getNumericCodeAsString() {
        return Integer.toString(1000 + numericCode).substring(1);
    }

    public String getSymbol() {
        return getSymbol(Locale.getDefault(Locale.Category.DISPLAY));
    }

    public String getSymbol(Locale locale) {
        String symbol = LocaleData.lookUp(locale, currencyCode);
        return symbol.isEmpty() ? currencyCode : symbol;
    }

    public String getDisplayName() {
        return getDisplayName(Locale.getDefault(Locale.Category.DISPLAY));
    }

    public String getDisplayName(Locale locale) {
        if (!locale.getLanguage().equals("en") && !locale.getLanguage().isEmpty()) {
            throw new UnsupportedOperationException("kvm lacks the names of currencies for the locale " + locale);
        }
        return englishName;
    }

    @Override
    public String toString() {
        return currencyCode;
    }
}
