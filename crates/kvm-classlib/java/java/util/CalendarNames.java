package java.util;

import java.kvm.LocaleData;

/** The names of a calendar's values. Only English has the eras, and the narrow and the standalone names. */
final class CalendarNames {
    private static final int STANDALONE = Calendar.SHORT_STANDALONE - Calendar.SHORT;

    private CalendarNames() {
    }

    static String name(Calendar calendar, int field, int style, Locale locale) {
        if (style == Calendar.ALL_STYLES) {
            throw new IllegalArgumentException("A value has no one name in all styles");
        }
        if (!hasNames(field, style, locale)) {
            return null;
        }
        return all(calendar, field, style, locale)[calendar.get(field) - least(field)];
    }

    static Map<String, Integer> names(Calendar calendar, int field, int style, Locale locale) {
        if (!hasNames(field, style, locale)) {
            return null;
        }
        boolean repeatsNarrowNames = field == Calendar.MONTH || field == Calendar.DAY_OF_WEEK;
        if (repeatsNarrowNames && (style & ~STANDALONE) == Calendar.NARROW_FORMAT) {
            throw lacks(field, locale);
        }
        int[] styles = style != Calendar.ALL_STYLES ? new int[] {style}
                : new int[] {Calendar.SHORT, Calendar.LONG_STANDALONE, repeatsNarrowNames ? Calendar.LONG : Calendar.NARROW_FORMAT};
        Map<String, Integer> values = new HashMap<>();
        for (int each : styles) {
            int value = least(field);
            for (String name : all(calendar, field, each, locale)) {
                values.put(name, value++);
            }
        }
        return values;
    }

    private static boolean hasNames(int field, int style, Locale locale) {
        int width = style & ~STANDALONE;
        if (field < 0 || field >= Calendar.FIELD_COUNT || width < 0 || width > Calendar.NARROW_FORMAT || width == 3) {
            throw new IllegalArgumentException("No such field or style");
        }
        Objects.requireNonNull(locale);
        return field == Calendar.ERA || field == Calendar.MONTH || field == Calendar.DAY_OF_WEEK || field == Calendar.AM_PM;
    }

    private static int least(int field) {
        return field == Calendar.DAY_OF_WEEK ? Calendar.SUNDAY : 0;
    }

    private static String[] all(Calendar calendar, int field, int style, Locale locale) {
        int width = style & ~STANDALONE;
        boolean isNarrow = width == Calendar.NARROW_FORMAT;
        if ((field == Calendar.ERA || isNarrow || width != style) && !ZoneNames.isAmericanEnglish(locale)
                || field == Calendar.ERA && calendar.yearsAhead != 0) {
            throw lacks(field, locale);
        }
        boolean isLong = width == Calendar.LONG;
        String names;
        switch (field) {
            case Calendar.ERA:
                names = isNarrow ? "B|A" : style == Calendar.LONG_STANDALONE ? "Before Christ|Anno Domini" : "BC|AD";
                break;
            case Calendar.MONTH:
                names = isNarrow ? "J|F|M|A|M|J|J|A|S|O|N|D" : LocaleData.get(locale, isLong ? "months" : "shortMonths");
                break;
            case Calendar.DAY_OF_WEEK:
                names = isNarrow ? "S|M|T|W|T|F|S" : LocaleData.get(locale, isLong ? "days" : "shortDays");
                break;
            default:
                names = isNarrow ? "a|p" : LocaleData.get(locale, "halves");
        }
        return names.split("\\|");
    }

    private static RuntimeException lacks(int field, Locale locale) {
        return new UnsupportedOperationException(
                "kvm lacks the names of " + Calendar.nameOf(field) + " in this style for the locale " + locale);
    }
}
