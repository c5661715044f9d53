package java.util.spi;

import java.util.Locale;

/** The names of currencies. */
public abstract class CurrencyNameProvider extends LocaleServiceProvider {
    protected CurrencyNameProvider() {}

    public abstract String getSymbol(String code, Locale locale);

    public String getDisplayName(String code, Locale locale) {
        return null;
    }
}
