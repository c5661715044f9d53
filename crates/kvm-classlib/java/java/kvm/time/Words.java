package java.kvm.time;

import static java.time.temporal.ChronoField.AMPM_OF_DAY;
import static java.time.temporal.ChronoField.DAY_OF_WEEK;
import static java.time.temporal.ChronoField.ERA;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;

import java.kvm.LocaleData;
import java.text.DateFormat;
import java.text.SimpleDateFormat;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;

/** What locales call the fields of a date and their values. */
public final class Words {
    private Words() {}

    public static UnsupportedOperationException lacks(String what, Locale locale) {
        return new UnsupportedOperationException("kvm lacks " + what + " for the locale " + locale);
    }

    public static boolean isAmerican(Locale locale) {
        return locale.equals(Locale.US) || locale.equals(Locale.ENGLISH);
    }

    public static boolean isPlainEnglish(Locale locale) {
        return isAmerican(locale) || locale.equals(Locale.UK);
    }

    /** @param title the field's {@code toString}, or Week */
    public static String ofField(String title, Locale locale) {
        Objects.requireNonNull(locale, "locale");
        int index = Arrays.asList(
                "SecondOfMinute MinuteOfHour HourOfDay AmPmOfDay DayOfWeek MonthOfYear Year Era Week".split(" "))
                .indexOf(title);
        if (index < 0) {
            return title;
        } else if (locale.equals(Locale.ROOT)) {
            return "Second|Minute|Hour|Dayperiod|Day of the Week|Month|Year|Era|Week".split("\\|")[index];
        } else if (!isPlainEnglish(locale)) {
            throw lacks("the names of fields", locale);
        }
        return ("second|minute|hour|" + (isAmerican(locale) ? "AM/PM" : "am/pm")
                + "|day of the week|month|year|era|week").split("\\|")[index];
    }

    /** The number itself, if it has no name. */
    public static String ofValue(TemporalField field, long value, TextStyle style, Locale locale) {
        String list = known(field, Objects.requireNonNull(style, "textStyle"), locale);
        long index = field == DAY_OF_WEEK ? value % 7 : value - field.range().getMinimum();
        String[] names = list.split("\\|");
        return list.isEmpty() || index < 0 || index >= names.length ? Long.toString(value) : names[(int) index];
    }

    private static String known(TemporalField field, TextStyle style, Locale locale) {
        String list = list(field, style, Objects.requireNonNull(locale, "locale"));
        if (list == null) {
            throw lacks("the " + style + " names of " + field, locale);
        }
        return list;
    }

    public static boolean has(TemporalField field, TextStyle style, Locale locale) {
        return list(field, style, locale) != null;
    }

    /** The names of a field's values, in order. It is empty for a field that has none. */
    public static Map<Long, String> of(TemporalField field, TextStyle style, Locale locale) {
        String list = known(field, style, locale);
        Map<Long, String> names = new LinkedHashMap<>();
        // The lists of days start with Sunday.
        String ordered = field == DAY_OF_WEEK ? list.substring(list.indexOf('|') + 1) + '|'
                + list.substring(0, list.indexOf('|')) : list;
        for (StringTokenizer each = new StringTokenizer(ordered, "|"); each.hasMoreTokens();) {
            names.put(field.range().getMinimum() + names.size(), each.nextToken());
        }
        return names;
    }

    /** With bars between them. Null if the data lacks them. */
    private static String list(TemporalField field, TextStyle style, Locale locale) {
        boolean isFull = style.asNormal() == TextStyle.FULL;
        boolean isNarrow = style.asNormal() == TextStyle.NARROW;
        boolean isRoot = locale.equals(Locale.ROOT);
        boolean isKnown = isRoot || isPlainEnglish(locale);
        if (field == MONTH_OF_YEAR || field == DAY_OF_WEEK) {
            if (!isKnown && (isNarrow || style.isStandalone())) {
                return null;
            } else if (isNarrow) {
                return field == DAY_OF_WEEK ? "S|M|T|W|T|F|S" : isRoot ? "1|2|3|4|5|6|7|8|9|10|11|12"
                        : "J|F|M|A|M|J|J|A|S|O|N|D";
            }
            return LocaleData.get(locale, field == DAY_OF_WEEK ? isFull ? "days" : "shortDays" : isFull ? "months"
                    : "shortMonths");
        } else if (field == IsoFields.QUARTER_OF_YEAR) {
            return !isKnown ? null : isNarrow || isRoot && style == TextStyle.SHORT_STANDALONE ? "1|2|3|4"
                    : isFull && !isRoot ? "1st quarter|2nd quarter|3rd quarter|4th quarter" : "Q1|Q2|Q3|Q4";
        } else if (style.isStandalone() || field != ERA && field != AMPM_OF_DAY) {
            return "";
        } else if (field == AMPM_OF_DAY) {
            return isNarrow && isAmerican(locale) ? "a|p" : isNarrow && !isKnown ? null
                    : LocaleData.get(locale, "halves");
        }
        return !isKnown ? null : isRoot ? "BCE|CE" : isFull ? "Before Christ|Anno Domini" : isNarrow ? "B|A" : "BC|AD";
    }

    /** One of the styles may be null. */
    public static String pattern(FormatStyle date, FormatStyle time, Locale locale) {
        DateFormat format = date == null ? DateFormat.getTimeInstance(time.ordinal(), locale)
                : time == null ? DateFormat.getDateInstance(date.ordinal(), locale)
                : DateFormat.getDateTimeInstance(date.ordinal(), time.ordinal(), locale);
        return ((SimpleDateFormat) format).toPattern();
    }
}
