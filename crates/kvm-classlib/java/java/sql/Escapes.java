package java.sql;

import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Calendar;
import java.util.GregorianCalendar;

/** The texts and the fields of JDBC's dates and times. */
final class Escapes {
    static final int BASE_YEAR = 1900;

    private Escapes() {}

    static String padded(int value, int width) {
        String digits = Integer.toString(value);
        return "0".repeat(Math.max(0, width - digits.length())).concat(digits);
    }

    /** Each getter of a date would work all of these out anew. */
    static Calendar fieldsOf(java.util.Date date) {
        Calendar fields = new GregorianCalendar();
        fields.setTimeInMillis(date.getTime());
        return fields;
    }

    static String date(Calendar fields) {
        return padded(fields.get(Calendar.YEAR), 4) + '-' + padded(fields.get(Calendar.MONTH) + 1, 2) + '-'
                + padded(fields.get(Calendar.DATE), 2);
    }

    static String time(Calendar fields) {
        return padded(fields.get(Calendar.HOUR_OF_DAY), 2) + ':' + padded(fields.get(Calendar.MINUTE), 2) + ':'
                + padded(fields.get(Calendar.SECOND), 2);
    }

    static LocalDate localDate(Calendar fields) {
        int year = fields.get(Calendar.YEAR);
        return LocalDate.of(fields.get(Calendar.ERA) == GregorianCalendar.BC ? 1 - year : year,
                fields.get(Calendar.MONTH) + 1, fields.get(Calendar.DATE));
    }

    static LocalTime localTime(Calendar fields, int nanos) {
        return LocalTime.of(fields.get(Calendar.HOUR_OF_DAY), fields.get(Calendar.MINUTE), fields.get(Calendar.SECOND),
                nanos);
    }

    /** The year since 1900, the month from 0 and the day of {@code yyyy-[m]m-[d]d}, or null. */
    static int[] readDate(String text) {
        String[] parts = text.split("-", 3);
        if (parts.length < 3 || parts[0].length() != 4 || !isShort(parts[1]) || !isShort(parts[2])) {
            return null;
        }
        int[] date = {number(parts[0]) - BASE_YEAR, number(parts[1]) - 1, number(parts[2])};
        return date[1] >= 0 && date[1] < 12 && date[2] >= 1 && date[2] <= 31 ? date : null;
    }

    private static boolean isShort(String number) {
        return number.length() == 1 || number.length() == 2;
    }

    /** The three numbers of {@code h:m:s}, or null. */
    static int[] readTime(String text) {
        String[] parts = text.split(":", 3);
        return parts.length < 3 || parts[0].isEmpty() || parts[2].isEmpty() ? null
                : new int[] {number(parts[0]), number(parts[1]), number(parts[2])};
    }

    static int number(String text) {
        return Integer.parseInt(text, 0, text.length(), 10);
    }
}
