package java.time;

import static java.kvm.time.Lengths.NANOS_PER_MICRO;
import static java.kvm.time.Lengths.NANOS_PER_MILLI;
import static java.kvm.time.Lengths.NANOS_PER_SECOND;
import static java.kvm.time.Lengths.SECONDS_PER_HOUR;

/** The usual ISO 8601 texts, written and read without the cost of a formatter. Reading gives null for all else. */
final class IsoText {
    private static final int DATE_LENGTH = 10;

    private IsoText() {}

    static StringBuilder pair(StringBuilder out, int value) {
        return out.append((char) ('0' + value / 10)).append((char) ('0' + value % 10));
    }

    static StringBuilder year(StringBuilder out, int year) {
        int size = Math.abs(year);
        if (year < 0) {
            out.append('-');
        }
        return size > 9999 ? out.append(size) : pair(pair(out, size / 100), size % 100);
    }

    static StringBuilder date(StringBuilder out, int year, int month, int day) {
        year(year > 9999 ? out.append('+') : out, year);
        return pair(pair(out.append('-'), month).append('-'), day);
    }

    static StringBuilder time(StringBuilder out, int secondOfDay, int nano, boolean needsSeconds) {
        pair(pair(out, secondOfDay / SECONDS_PER_HOUR).append(':'), secondOfDay / 60 % 60);
        if (needsSeconds || nano > 0 || secondOfDay % 60 > 0) {
            pair(out.append(':'), secondOfDay % 60);
        }
        if (nano > 0) {
            int digits = nano % NANOS_PER_MILLI == 0 ? 3 : nano % NANOS_PER_MICRO == 0 ? 6 : 9;
            out.append('.').append(Integer.toString(nano + (int) NANOS_PER_SECOND), 1, digits + 1);
        }
        return out;
    }

    /** Negative unless they are all digits. */
    static int digits(CharSequence text, int start, int end) {
        int value = 0;
        for (int i = start; i < end; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            value = value * 10 + digit;
        }
        return value;
    }

    static LocalDate readDate(CharSequence text, int end) {
        if (end != DATE_LENGTH || text.charAt(4) != '-' || text.charAt(7) != '-') {
            return null;
        }
        int year = digits(text, 0, 4);
        int month = digits(text, 5, 7);
        int day = digits(text, 8, 10);
        boolean isValid = year >= 0 && month >= 1 && month <= 12 && day >= 1
                && day <= IsoDays.inMonth(month, IsoDays.isLeap(year));
        return isValid ? new LocalDate(year, month, day) : null;
    }

    static LocalTime readTime(CharSequence text, int start, int end) {
        int length = end - start;
        if (length != 5 && length != 8 && (length < 10 || length > 18) || text.charAt(start + 2) != ':'
                || length > 5 && text.charAt(start + 5) != ':' || length > 8 && text.charAt(start + 8) != '.') {
            return null;
        }
        int hour = digits(text, start, start + 2);
        int minute = digits(text, start + 3, start + 5);
        int second = length > 5 ? digits(text, start + 6, start + 8) : 0;
        int nano = digits(text, start + 9, end);
        if ((hour | minute | second | nano) < 0 || hour > 23 || minute > 59 || second > 59) {
            return null;
        }
        for (int missing = 18 - length; nano > 0 && missing > 0; missing--) {
            nano *= 10;
        }
        return LocalTime.create(hour, minute, second, nano);
    }

    static LocalDateTime readDateTime(CharSequence text, int end) {
        LocalDate date = end > DATE_LENGTH && text.charAt(DATE_LENGTH) == 'T' ? readDate(text, DATE_LENGTH) : null;
        LocalTime time = date == null ? null : readTime(text, DATE_LENGTH + 1, end);
        return time == null ? null : LocalDateTime.of(date, time);
    }

    static Instant readInstant(CharSequence text) {
        int last = text.length() - 1;
        LocalDateTime time = last >= "yyyy-MM-ddTHH:mm:ss".length() && text.charAt(last) == 'Z'
                ? readDateTime(text, last) : null;
        return time == null ? null : time.toInstant(ZoneOffset.UTC);
    }
}
