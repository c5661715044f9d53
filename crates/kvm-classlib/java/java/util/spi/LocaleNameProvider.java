package java.util.spi;

import java.util.Locale;

/** The names of the parts of locales. */
public abstract class LocaleNameProvider extends LocaleServiceProvider {
    protected LocaleNameProvider() {}

    public abstract String getDisplayLanguage(String code, Locale locale);

    public abstract String getDisplayCountry(String code, Locale locale);

    public abstract String getDisplayVariant(String code, Locale locale);

    public String getDisplayScript(String code, Locale locale) {
        return null;
    }

    public String getDisplayUnicodeExtensionKey(String key, Locale locale) {
        return null;
    }

    public String getDisplayUnicodeExtensionType(String type, String key, Locale locale) {
        return null;
    }
}
