package java.util;

/** Dates in English. */
final class DateText {
    private DateText() {
    }

    static String shortMonth(Calendar calendar) {
        return shortName("JanFebMarAprMayJunJulAugSepOctNovDec", calendar.get(Calendar.MONTH));
    }

    private static String shortDay(Calendar calendar) {
        return shortName("SunMonTueWedThuFriSat", calendar.get(Calendar.DAY_OF_WEEK) - Calendar.SUNDAY);
    }

    private static String shortName(String names, int index) {
        return names.substring(3 * index, 3 * index + 3);
    }

    /** A number that is not negative, with leading zeros. */
    static String padded(int value, int digits) {
        String text = Integer.toString(value);
        while (text.length() < digits) {
            text = "0".concat(text);
        }
        return text;
    }

    static String clock(Calendar calendar, int hour) {
        return padded(hour, 2) + ':' + padded(calendar.get(Calendar.MINUTE), 2) + ':'
                + padded(calendar.get(Calendar.SECOND), 2);
    }

    /** Such as "Thu Jan 01 00:00:00 UTC 1970". */
    static String describe(Calendar calendar) {
        return shortDay(calendar) + ' ' + shortMonth(calendar) + ' '
                + padded(calendar.get(Calendar.DATE), 2) + ' ' + clock(calendar, calendar.get(Calendar.HOUR_OF_DAY))
                + ' ' + calendar.getTimeZone().abbreviation(calendar.get(Calendar.DST_OFFSET) != 0) + ' '
                + calendar.get(Calendar.YEAR);
    }
}
