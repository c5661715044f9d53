package java.sql;

/** The texts of JDBC's dates and times. */
@SuppressWarnings("deprecation")
final class Escapes {
    static final int BASE_YEAR = 1900;

    private Escapes() {}

    static String padded(int value, int width) {
        String digits = Integer.toString(value);
        return "0".repeat(Math.max(0, width - digits.length())).concat(digits);
    }

    static String date(java.util.Date date) {
        return padded(date.getYear() + BASE_YEAR, 4) + '-' + padded(date.getMonth() + 1, 2) + '-'
                + padded(date.getDate(), 2);
    }

    static String time(java.util.Date time) {
        return padded(time.getHours(), 2) + ':' + padded(time.getMinutes(), 2) + ':' + padded(time.getSeconds(), 2);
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

    /** The year of the proleptic calendar, in which 1 BC is 0. */
    static int signedYear(java.util.Date date) {
        int year = date.getYear() + BASE_YEAR;
        return date.getTime() < 0 && date.getTime() < new java.util.Date(1 - BASE_YEAR, 0, 1).getTime() ? 1 - year
                : year;
    }
}
