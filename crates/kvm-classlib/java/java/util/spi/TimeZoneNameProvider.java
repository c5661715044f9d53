package java.util.spi;

import java.util.Locale;

/** The names of time zones. */
public abstract class TimeZoneNameProvider extends LocaleServiceProvider {
    protected TimeZoneNameProvider() {}

    public abstract String getDisplayName(String id, boolean isSummer, int style, Locale locale);

    public String getGenericDisplayName(String id, int style, Locale locale) {
        return null;
    }
}
