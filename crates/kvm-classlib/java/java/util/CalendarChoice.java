package java.util;

import static java.util.Calendar.AM_PM;
import static java.util.Calendar.DATE;
import static java.util.Calendar.DAY_OF_WEEK;
import static java.util.Calendar.DAY_OF_WEEK_IN_MONTH;
import static java.util.Calendar.DAY_OF_YEAR;
import static java.util.Calendar.HOUR;
import static java.util.Calendar.HOUR_OF_DAY;
import static java.util.Calendar.JANUARY;
import static java.util.Calendar.MONTH;
import static java.util.Calendar.WEEK_OF_MONTH;
import static java.util.Calendar.WEEK_OF_YEAR;

/**
 * Which fields decide the hour and the day when they disagree. Of the combinations that are whole, the one that was
 * touched last counts. Only if none is whole does one with a missing field count.
 */
final class CalendarChoice {
    private CalendarChoice() {
    }

    /** The stamp of two fields that are of use only together. */
    private static long both(long[] stamps, int one, int other) {
        return stamps[one] == 0 || stamps[other] == 0 ? 0 : Math.max(stamps[one], stamps[other]);
    }

    static long hour(Calendar calendar) {
        long[] stamps = calendar.stamps;
        int[] fields = calendar.fields;
        if (stamps[HOUR_OF_DAY] != 0 && stamps[HOUR_OF_DAY] >= both(stamps, HOUR, AM_PM)) {
            return fields[HOUR_OF_DAY];
        }
        return (stamps[AM_PM] == 0 ? 0 : fields[AM_PM] * 12L) + fields[HOUR];
    }

    /** DATE, DAY_OF_YEAR, or the field that names the week in which DAY_OF_WEEK is meant. */
    static int dayField(Calendar calendar) {
        long[] stamps = calendar.stamps;
        long ofMonth = both(stamps, WEEK_OF_MONTH, DAY_OF_WEEK);
        long inMonth = both(stamps, DAY_OF_WEEK_IN_MONTH, DAY_OF_WEEK);
        long ofYear = both(stamps, WEEK_OF_YEAR, DAY_OF_WEEK);
        long byDate = Math.max(stamps[DATE], stamps[DAY_OF_YEAR]);
        if ((ofMonth | inMonth | ofYear | byDate) == 0) {
            ofMonth = stamps[WEEK_OF_MONTH];
            inMonth = Math.max(stamps[DAY_OF_WEEK_IN_MONTH], stamps[DAY_OF_WEEK]);
            ofYear = stamps[WEEK_OF_YEAR];
        }
        long latest = Math.max(Math.max(ofMonth, inMonth), Math.max(ofYear, byDate));
        if (latest == stamps[DATE]) {
            return DATE;
        }
        // A late DAY_OF_WEEK makes a tie of all the weeks, which their own stamps break.
        long week = Math.max(ofMonth == latest ? stamps[WEEK_OF_MONTH] : -1, inMonth == latest ? stamps[DAY_OF_WEEK_IN_MONTH] : -1);
        if (week >= stamps[WEEK_OF_YEAR]) {
            return ofMonth == latest && week == stamps[WEEK_OF_MONTH] ? WEEK_OF_MONTH : DAY_OF_WEEK_IN_MONTH;
        }
        return latest == stamps[DAY_OF_YEAR] ? DAY_OF_YEAR : WEEK_OF_YEAR;
    }

    /** The day that a field names, by one of the two rules. */
    static long day(GregorianCalendar calendar, int field, boolean gregorian) {
        int year = calendar.year();
        int month = field == DAY_OF_YEAR || field == WEEK_OF_YEAR ? JANUARY : calendar.fields[MONTH];
        return dayFrom(calendar, field, Days.first(year, month, gregorian), Days.first(year, month + 1L, gregorian));
    }

    /** The same within a month or year that starts on a given day. Only DAY_OF_WEEK_IN_MONTH counts from the end. */
    static long dayFrom(Calendar calendar, int field, long start, long end) {
        long value = calendar.stamps[field] == 0 ? 1 : calendar.fields[field];
        if (field == DATE || field == DAY_OF_YEAR) {
            return start + value - 1;
        }
        long week = field != DAY_OF_WEEK_IN_MONTH ? calendar.firstWeek(start) : value < 0 ? end + 7 : start;
        int dayOfWeek = calendar.stamps[DAY_OF_WEEK] == 0 ? calendar.getFirstDayOfWeek() : calendar.fields[DAY_OF_WEEK];
        return Days.onOrBefore(week + value * 7 - 1, dayOfWeek);
    }
}
