package java.kvm.io;

import java.util.ArrayList;
import java.util.Calendar;
import java.util.StringTokenizer;
import java.util.TimeZone;

/** The dates of HTTP and of certificates, in milliseconds since 1970. */
final class WebDates {
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

    private WebDates() {}

    /** Takes the three forms of RFC 9110, 5.6.7. */
    static long parseHttp(String text, long fallback) {
        ArrayList<String> words = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(text == null ? "" : text, " ,-:"); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        if (words.size() == 7 && MONTHS.contains(words.get(1))) {
            // C's order: Sun Nov 6 08 49 37 1994.
            words.add(1, words.remove(2));
            words.add(3, words.remove(6));
        }
        int month = words.size() < 7 || words.get(2).length() != 3 ? -1 : MONTHS.indexOf(words.get(2));
        if (month % 3 != 0) {
            return fallback;
        }
        try {
            int year = Integer.parseInt(words.get(3));
            return utc(year + (year < 70 ? 2000 : year < 100 ? 1900 : 0), month / 3, Integer.parseInt(words.get(1)),
                    Integer.parseInt(words.get(4)), Integer.parseInt(words.get(5)), Integer.parseInt(words.get(6)));
        } catch (NumberFormatException malformed) {
            return fallback;
        }
    }

    /** Takes YYYYMMDDHHMMSS. */
    static long parseDigits(String digits) {
        return utc(100 * pair(digits, 0) + pair(digits, 2), pair(digits, 4) - 1, pair(digits, 6),
                pair(digits, 8), pair(digits, 10), pair(digits, 12));
    }

    private static int pair(String digits, int at) {
        return Integer.parseInt(digits.substring(at, at + 2));
    }

    private static long utc(int year, int month, int day, int hour, int minute, int second) {
        Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone("GMT"));
        calendar.clear();
        calendar.set(year, month, day, hour, minute, second);
        return calendar.getTimeInMillis();
    }
}
