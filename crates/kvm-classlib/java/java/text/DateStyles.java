package java.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;

/** The patterns of the four styles of dates and times, for American and British English and the root locale. */
final class DateStyles {
    private DateStyles() {}

    static boolean areKnown(Locale locale) {
        return Arrays.asList(Locale.US, Locale.ENGLISH, Locale.UK, Locale.ROOT).contains(locale);
    }

    static String date(int style, Locale locale) {
        return choose("date", style, locale, "EEEE, MMMM d, y|MMMM d, y|MMM d, y|M/d/yy",
                "EEEE, d MMMM y|d MMMM y|d MMM y|dd/MM/y", "y MMMM d, EEEE|y MMMM d|y MMM d|y-MM-dd");
    }

    static String time(int style, Locale locale) {
        String wholeDay = "HH:mm:ss zzzz|HH:mm:ss z|HH:mm:ss|HH:mm";
        return choose("time", style, locale, "h:mm:ss\u202Fa zzzz|h:mm:ss\u202Fa z|h:mm:ss\u202Fa|h:mm\u202Fa",
                wholeDay, wholeDay);
    }

    static String both(int dateStyle, int timeStyle, Locale locale) {
        String time = time(timeStyle, locale);
        return date(dateStyle, locale) + (locale.equals(Locale.ROOT) ? " " : ", ") + time;
    }

    private static String choose(String what, int style, Locale locale, String american, String british, String root) {
        if (style < DateFormat.FULL || style > DateFormat.SHORT) {
            throw new IllegalArgumentException("Illegal " + what + " style " + style);
        }
        if (!areKnown(Objects.requireNonNull(locale))) {
            throw new UnsupportedOperationException("kvm lacks the " + what + " styles of the locale " + locale
                    + ": give SimpleDateFormat a pattern");
        }
        String patterns = locale.equals(Locale.UK) ? british : locale.equals(Locale.ROOT) ? root : american;
        return patterns.split("\\|")[style];
    }
}
