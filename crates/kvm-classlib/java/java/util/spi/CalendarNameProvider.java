package java.util.spi;

import java.util.Locale;
import java.util.Map;

/** The names of a calendar's values. */
public abstract class CalendarNameProvider extends LocaleServiceProvider {
    protected CalendarNameProvider() {}

    public abstract String getDisplayName(String calendarType, int field, int value, int style, Locale locale);

    public abstract Map<String, Integer> getDisplayNames(String calendarType, int field, int style, Locale locale);
}
