package java.util;

import static java.util.Calendar.DATE;
import static java.util.Calendar.DAY_OF_WEEK;
import static java.util.Calendar.DAY_OF_WEEK_IN_MONTH;
import static java.util.Calendar.DAY_OF_YEAR;
import static java.util.Calendar.ERA;
import static java.util.Calendar.HOUR_OF_DAY;
import static java.util.Calendar.JANUARY;
import static java.util.Calendar.MONTH;
import static java.util.Calendar.WEEK_OF_MONTH;
import static java.util.Calendar.WEEK_OF_YEAR;
import static java.util.Calendar.YEAR;
import static java.util.Days.HOUR_MILLIS;

/** The least and greatest values of the fields of a {@link GregorianCalendar}. */
final class CalendarLimits {
    // By field, and apart from what the change of calendars does.
    private static final int[] MINIMA = {0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, -13 * HOUR_MILLIS, 0};
    private static final int[] LEAST_MAXIMA =
            {1, 292_269_054, 11, 52, 4, 28, 365, 7, 4, 1, 11, 23, 59, 59, 999, 14 * HOUR_MILLIS, HOUR_MILLIS / 3};
    private static final int[] MAXIMA =
            {1, 292_278_994, 11, 53, 6, 31, 366, 7, 6, 1, 11, 23, 59, 59, 999, 14 * HOUR_MILLIS, 2 * HOUR_MILLIS};

    private CalendarLimits() {
    }

    /** Whether the greatest value depends on the date. */
    static boolean varies(int field) {
        return field >= YEAR && field <= DAY_OF_WEEK_IN_MONTH && field != DAY_OF_WEEK;
    }

    static int minimum(int field) {
        return MINIMA[field];
    }

    static int maximum(GregorianCalendar calendar, int field) {
        // Only a change before the third century repeats days.
        if (!varies(field) || Days.yearOf(calendar.changeDay, true) > 200) {
            return MAXIMA[field];
        }
        return Math.max(MAXIMA[field], Math.max(nearChange(calendar, field, 0), nearChange(calendar, field, -1)));
    }

    static int leastMaximum(GregorianCalendar calendar, int field) {
        if (!varies(field)) {
            return LEAST_MAXIMA[field];
        }
        return Math.min(LEAST_MAXIMA[field], Math.min(nearChange(calendar, field, 0), nearChange(calendar, field, -1)));
    }

    private static int nearChange(GregorianCalendar calendar, int field, int millis) {
        GregorianCalendar copy = (GregorianCalendar) calendar.lenientCopy();
        copy.setTimeInMillis(calendar.getGregorianChange().getTime() + millis);
        return actualMaximum(copy, field);
    }

    /** The date with which the month of a day starts. */
    static int firstDate(GregorianCalendar calendar, long day) {
        return dateOf(calendar, calendar.start(0, Days.monthOf(day, day >= calendar.changeDay)));
    }

    private static int dateOf(GregorianCalendar calendar, long day) {
        boolean gregorian = day >= calendar.changeDay;
        return (int) (day - Days.first(0, Days.monthOf(day, gregorian), gregorian)) + 1;
    }

    static int weeksIn(GregorianCalendar calendar, int year) {
        return calendar.weekNumber(calendar.start(year, JANUARY), calendar.firstWeek(calendar.start(year + 1L, JANUARY)) - 1);
    }

    /** For a field that {@link #varies}, in a calendar that is complete. */
    static int actualMaximum(GregorianCalendar calendar, int field) {
        int year = calendar.year();
        long monthStart = calendar.start(year, calendar.fields[MONTH]);
        long lastOfMonth = calendar.start(year, calendar.fields[MONTH] + 1) - 1;
        long lastOfYear = calendar.start(year + 1L, JANUARY) - 1;
        switch (field) {
            case MONTH:
                return Math.floorMod(Days.monthOf(lastOfYear, lastOfYear >= calendar.changeDay), 12);
            case WEEK_OF_YEAR:
                return weeksIn(calendar, year);
            case WEEK_OF_MONTH:
                // As on HotSpot, the year of the change counts only the weeks that have this day of the week.
                boolean isOdd = year == Days.yearOf(calendar.changeDay, true);
                long last = isOdd ? Days.onOrBefore(lastOfMonth, calendar.fields[DAY_OF_WEEK]) : lastOfMonth;
                return calendar.weekNumber(monthStart, last);
            case DATE:
                return dateOf(calendar, lastOfMonth);
            case DAY_OF_YEAR:
                return (int) (lastOfYear - calendar.start(year, JANUARY)) + 1;
            case DAY_OF_WEEK_IN_MONTH:
                return (int) (Days.onOrBefore(lastOfMonth, calendar.fields[DAY_OF_WEEK]) - monthStart + 7) / 7;
            default:
                return lastYear(calendar);
        }
    }

    /** The furthest year of the era in which a long can hold this day and time. */
    private static int lastYear(GregorianCalendar calendar) {
        boolean isAd = calendar.fields[ERA] == GregorianCalendar.AD;
        Calendar edge = calendar.lenientCopy();
        edge.setTimeInMillis(isAd ? Long.MAX_VALUE : Long.MIN_VALUE);
        long beyond = millisOfYear(calendar) - millisOfYear(edge);
        return edge.fields[YEAR] - ((isAd ? beyond > 0 : beyond < 0) ? 1 : 0);
    }

    private static long millisOfYear(Calendar calendar) {
        int[] fields = calendar.fields;
        return calendar.millisOfDay(fields[DAY_OF_YEAR] * 24L + fields[HOUR_OF_DAY])
                - fields[Calendar.ZONE_OFFSET] - fields[Calendar.DST_OFFSET];
    }
}
