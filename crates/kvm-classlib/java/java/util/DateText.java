package java.util;

/** Dates in English. */
final class DateText {
    private DateText() {
    }

    static String monthName(Calendar calendar) {
        String[] names = {"January", "February", "March", "April", "May", "June", "July", "August", "September",
            "October", "November", "December"};
        return names[calendar.get(Calendar.MONTH)];
    }

    static String dayName(Calendar calendar) {
        String[] names = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
        return names[calendar.get(Calendar.DAY_OF_WEEK) - Calendar.SUNDAY];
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
        return dayName(calendar).substring(0, 3) + ' ' + monthName(calendar).substring(0, 3) + ' '
                + padded(calendar.get(Calendar.DATE), 2) + ' ' + clock(calendar, calendar.get(Calendar.HOUR_OF_DAY))
                + ' ' + calendar.getTimeZone().abbreviation(calendar.get(Calendar.DST_OFFSET) != 0) + ' '
                + calendar.get(Calendar.YEAR);
    }
}
