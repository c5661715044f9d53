package java.text;

import java.kvm.LocaleData;
import java.util.Locale;

/** The patterns of the four styles of dates and times. */
final class DateStyles {
    private DateStyles() {}

    static String date(int style, Locale locale) {
        return choose("date", style, locale);
    }

    static String time(int style, Locale locale) {
        return choose("time", style, locale);
    }

    static String both(int dateStyle, int timeStyle, Locale locale) {
        String time = time(timeStyle, locale);
        String date = date(dateStyle, locale);
        String joiner = LocaleData.name(locale, "bothStyles", Math.max(dateStyle, timeStyle));
        return joiner.replace("{1}", date).replace("{0}", time);
    }

    private static String choose(String what, int style, Locale locale) {
        if (style < DateFormat.FULL || style > DateFormat.SHORT) {
            throw new IllegalArgumentException("Illegal " + what + " style " + style);
        }
        return LocaleData.name(locale, what.concat("Styles"), style);
    }
}
