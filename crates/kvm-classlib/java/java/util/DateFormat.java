package java.util;

import static java.util.DateText.padded;

import java.kvm.LocaleData;
import java.time.temporal.TemporalAccessor;

/** The formatter's {@code %t} conversions. */
final class DateFormat {
    static final String FIELDS = "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc";

    private DateFormat() {
    }

    static String format(FormatSpecifier specifier, char letter, Object argument, Locale locale) {
        if (argument instanceof TemporalAccessor) {
            return ((TemporalAccessor) argument).query(new TemporalFormat(letter, locale));
        }
        return localised(letter, calendarOf(specifier, letter, argument, locale), locale);
    }

    private static String localised(char letter, Calendar time, Locale locale) {
        switch (letter) {
            case 'B':
            case 'b':
            case 'h':
                return LocaleData.name(locale, letter == 'B' ? "months" : "shortMonths", time.get(Calendar.MONTH));
            case 'A':
            case 'a':
                int day = time.get(Calendar.DAY_OF_WEEK) - Calendar.SUNDAY;
                return LocaleData.name(locale, letter == 'A' ? "days" : "shortDays", day);
            case 'p':
                return LocaleData.name(locale, "halves", time.get(Calendar.AM_PM)).toLowerCase(locale);
            case 'r':
                return filled("I:M:S ", time, locale) + localised('p', time, locale).toUpperCase(locale);
            case 'c':
                return filled("a b d T Z Y", time, locale);
            case 'Z':
                return time.getTimeZone().getDisplayName(time.get(Calendar.DST_OFFSET) != 0, TimeZone.SHORT, locale);
            default:
                return locale.numberSymbols().localise(field(letter, time));
        }
    }

    /** Puts a field in place of each letter. */
    private static String filled(String layout, Calendar time, Locale locale) {
        StringBuilder text = new StringBuilder();
        for (char c : layout.toCharArray()) {
            text.append(c < 'A' ? String.valueOf(c) : localised(c, time, locale));
        }
        return text.toString();
    }

    private static Calendar calendarOf(FormatSpecifier specifier, char letter, Object argument, Locale locale) {
        if (argument instanceof Calendar) {
            return (Calendar) ((Calendar) argument).clone();
        }
        if (!(argument instanceof Long || argument instanceof Date)) {
            throw specifier.mismatch(argument);
        }
        // The calendars of locales differ only in their years.
        Calendar calendar = "CYyDFc".indexOf(letter) >= 0 ? Calendar.getInstance(locale) : new GregorianCalendar();
        calendar.setTimeInMillis(argument instanceof Long ? (Long) argument : ((Date) argument).getTime());
        return calendar;
    }

    private static String field(char letter, Calendar time) {
        int hour = time.get(Calendar.HOUR_OF_DAY);
        int clockHour = (hour + 11) % 12 + 1;
        switch (letter) {
            case 'H':
            case 'k':
                return padded(hour, letter == 'H' ? 2 : 1);
            case 'I':
            case 'l':
                return padded(clockHour, letter == 'I' ? 2 : 1);
            case 'M':
                return padded(time.get(Calendar.MINUTE), 2);
            case 'S':
                return padded(time.get(Calendar.SECOND), 2);
            case 'L':
                return padded(time.get(Calendar.MILLISECOND), 3);
            case 'N':
                return field('L', time) + "000000";
            case 'z':
                int minutes = (time.get(Calendar.ZONE_OFFSET) + time.get(Calendar.DST_OFFSET)) / 60_000;
                return (minutes < 0 ? "-" : "+") + padded(Math.abs(minutes / 60 * 100 + minutes % 60), 4);
            case 's':
                return Long.toString(time.getTimeInMillis() / 1000);
            case 'Q':
                return Long.toString(time.getTimeInMillis());
            case 'R':
                return field('H', time) + ':' + field('M', time);
            case 'T':
                return DateText.clock(time, hour);
            default:
                return dateField(letter, time);
        }
    }

    private static String dateField(char letter, Calendar date) {
        int year = date.get(Calendar.YEAR);
        switch (letter) {
            case 'C':
                return padded(year / 100, 2);
            case 'Y':
                return padded(year, 4);
            case 'y':
                return padded(year % 100, 2);
            case 'j':
                return padded(date.get(Calendar.DAY_OF_YEAR), 3);
            case 'm':
                return padded(date.get(Calendar.MONTH) + 1, 2);
            case 'd':
            case 'e':
                return padded(date.get(Calendar.DATE), letter == 'd' ? 2 : 1);
            case 'D':
                return field('m', date) + '/' + field('d', date) + '/' + field('y', date);
            default:
                return field('Y', date) + '-' + field('m', date) + '-' + field('d', date);
        }
    }
}
