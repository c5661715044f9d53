package java.util;

/** A zone without daylight saving. */
final class FixedTimeZone extends TimeZone {
    private static final int MINUTE_MILLIS = 60_000;

    private final int offset;

    FixedTimeZone(String id, int offset) {
        setID(id);
        this.offset = offset;
    }

    /** Understands UTC, and GMT followed by a sign and h, hh, hmm, hhmm, h:mm or hh:mm. Anything else is GMT. */
    static TimeZone parse(String id) {
        boolean west = id.startsWith("GMT-");
        if (west || id.startsWith("GMT+")) {
            int length = id.length();
            int colon = id.indexOf(':');
            int minutesStart = colon >= 0 ? colon + 1 : length > 6 ? length - 2 : length;
            int hours = number(id, 4, colon >= 0 ? colon : minutesStart);
            int minutes = colon < 0 && minutesStart == length ? 0
                    : minutesStart == length - 2 ? number(id, minutesStart, length) : -1;
            if (hours >= 0 && hours < 24 && minutes >= 0 && minutes < 60) {
                String name = id.substring(0, 4) + DateText.padded(hours, 2) + ':' + DateText.padded(minutes, 2);
                return new FixedTimeZone(name, (hours * 60 + minutes) * (west ? -MINUTE_MILLIS : MINUTE_MILLIS));
            }
        }
        return new FixedTimeZone(id.equals("UTC") ? id : "GMT", 0);
    }

    /** The value of one or two digits, or -1. */
    private static int number(String text, int start, int end) {
        int value = end - start == 1 || end - start == 2 ? 0 : -1;
        for (int i = start; i < end && value >= 0; i++) {
            char c = text.charAt(i);
            value = c >= '0' && c <= '9' ? value * 10 + c - '0' : -1;
        }
        return value;
    }

    @Override
    public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
        if (era < 0 || era > 1 || month < Calendar.JANUARY || month > Calendar.DECEMBER || day < 1
                || day > GregorianCalendar.monthLength(era == 0 ? 1 - year : year, month)
                || dayOfWeek < Calendar.SUNDAY || dayOfWeek > Calendar.SATURDAY
                || millis < 0 || millis >= GregorianCalendar.DAY_MILLIS) {
            throw new IllegalArgumentException("No such date or time");
        }
        return offset;
    }

    @Override
    public int getRawOffset() {
        return offset;
    }

    @Override
    public boolean useDaylightTime() {
        return false;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof FixedTimeZone && offset == ((FixedTimeZone) other).offset
                && getID().equals(((FixedTimeZone) other).getID());
    }

    @Override
    public int hashCode() {
        return offset;
    }
}
