package java.util;

/** Arithmetic on days, which count from 1970-01-01. The year 0 is 1 BC, and a month may be outside 0 to 11. */
final class Days {
    static final int MILLIS = 86_400_000;
    static final int HOUR_MILLIS = 3_600_000;

    private Days() {
    }

    /** The first day of a month, by the Gregorian or the Julian rule. */
    static long first(long year, long month, boolean gregorian) {
        // Years that start in March have the leap day at their end.
        long months = year * 12 + month - Calendar.MARCH;
        long years = Math.floorDiv(months, 12L);
        long days = years * 365 + (years >> 2) + (153 * (months - years * 12) + 2) / 5 - 719_470;
        return gregorian ? days + 2 - Math.floorDiv(years, 100L) + Math.floorDiv(years, 400L) : days;
    }

    static int inMonth(long year, long month, boolean gregorian) {
        return (int) (first(year, month + 1, gregorian) - first(year, month, gregorian));
    }

    /** The month that holds a day, counted from January of the year 0. */
    static long monthOf(long day, boolean gregorian) {
        // Starts from an estimate that is at most two months too late.
        long month = 1970 * 12 + 1 + Math.floorDiv(day * 4800, gregorian ? 146_097L : 146_100L);
        while (first(0, month, gregorian) > day) {
            month--;
        }
        return month;
    }

    static int yearOf(long day, boolean gregorian) {
        return (int) Math.floorDiv(monthOf(day, gregorian), 12L);
    }

    /** The last day up to this one that is a given day of the week. */
    static long onOrBefore(long day, int dayOfWeek) {
        return day - Math.floorMod(day + Calendar.THURSDAY - dayOfWeek, 7L);
    }

    /** The day that holds an instant. The offset is added to the remainder, so that extreme instants do not overflow. */
    static long at(long time, long offset) {
        return Math.floorDiv(time, (long) MILLIS) + Math.floorDiv(Math.floorMod(time, (long) MILLIS) + offset, (long) MILLIS);
    }
}
