package java.util.spi;

import java.util.Arrays;
import java.util.Locale;

/** Data for more locales. The library asks none of these, as the JDK asks none by default. */
public abstract class LocaleServiceProvider {
    protected LocaleServiceProvider() {}

    public abstract Locale[] getAvailableLocales();

    public boolean isSupportedLocale(Locale locale) {
        Locale plain = locale.stripExtensions();
        return Arrays.stream(getAvailableLocales()).map(Locale::stripExtensions).anyMatch(plain::equals);
    }
}
