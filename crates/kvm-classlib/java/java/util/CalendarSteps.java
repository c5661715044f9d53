package java.util;

import static java.util.Calendar.AM_PM;
import static java.util.Calendar.DATE;
import static java.util.Calendar.DAY_OF_WEEK;
import static java.util.Calendar.DAY_OF_WEEK_IN_MONTH;
import static java.util.Calendar.DAY_OF_YEAR;
import static java.util.Calendar.DST_OFFSET;
import static java.util.Calendar.ERA;
import static java.util.Calendar.HOUR;
import static java.util.Calendar.HOUR_OF_DAY;
import static java.util.Calendar.JANUARY;
import static java.util.Calendar.MINUTE;
import static java.util.Calendar.MONTH;
import static java.util.Calendar.SECOND;
import static java.util.Calendar.WEEK_OF_MONTH;
import static java.util.Calendar.WEEK_OF_YEAR;
import static java.util.Calendar.YEAR;
import static java.util.Calendar.ZONE_OFFSET;
import static java.util.GregorianCalendar.AD;
import static java.util.GregorianCalendar.BC;

/**
 * One {@code add} or {@code roll} of a {@link GregorianCalendar} that is complete. Some set fields and some the time, as in
 * Java SE, since that decides what a later {@code set} means.
 */
final class CalendarSteps {
    private final GregorianCalendar calendar;
    private final int[] fields;

    CalendarSteps(GregorianCalendar calendar) {
        this.calendar = calendar;
        fields = calendar.fields;
    }

    void add(int field, int amount) {
        if (field == ERA) {
            calendar.put(ERA, amount > 0 ? AD : BC);
        } else if (field <= MONTH) {
            addMonths(field == YEAR ? amount * 12L : amount);
        } else if (field >= HOUR) {
            long unit = field < MINUTE ? Days.HOUR_MILLIS : field == MINUTE ? 60_000 : field == SECOND ? 1000 : 1;
            calendar.setTimeInMillis(calendar.time + amount * unit);
        } else {
            boolean weeks = field == WEEK_OF_YEAR || field == WEEK_OF_MONTH || field == DAY_OF_WEEK_IN_MONTH;
            addToClock(amount * (weeks ? 7L * Days.MILLIS : field == AM_PM ? Days.MILLIS / 2 : Days.MILLIS));
        }
    }

    private void addMonths(long amount) {
        long months = calendar.year() * 12L + fields[MONTH] + amount;
        int year = (int) Math.floorDiv(months, 12L);
        int month = Math.floorMod(months, 12);
        putYear(year);
        putMonth(year, month);
    }

    private void putYear(int year) {
        calendar.put(ERA, year > 0 ? AD : BC);
        calendar.put(YEAR, year > 0 ? year : 1 - year);
    }

    /** A date that the month is too short for becomes its last. */
    private void putMonth(int year, int month) {
        calendar.put(MONTH, month);
        int length = Days.inMonth(year, month, Days.first(year, month + 1, true) > calendar.changeDay);
        if (fields[DATE] > length) {
            calendar.put(DATE, length);
        }
    }

    void putDay(long day) {
        boolean gregorian = day >= calendar.changeDay;
        long months = Days.monthOf(day, gregorian);
        putYear((int) Math.floorDiv(months, 12L));
        calendar.put(MONTH, Math.floorMod(months, 12));
        calendar.put(DATE, (int) (day - Days.first(0, months, gregorian)) + 1);
    }

    private int offset() {
        return fields[ZONE_OFFSET] + fields[DST_OFFSET];
    }

    /** Makes up for a change of the offset on the way, unless that would give another day. */
    private void addToClock(long millis) {
        int offset = offset();
        long time = calendar.time + millis;
        calendar.setTimeInMillis(time);
        if (offset() != offset) {
            calendar.setTimeInMillis(time + offset - offset());
            if (calendar.day != Days.at(time, offset)) {
                calendar.setTimeInMillis(time);
            }
        }
    }

    private static int rolled(long value, long amount, long least, long most) {
        return (int) (least + Math.floorMod(value - least + amount, most - least + 1));
    }

    /** Rolls the day among those from {@code first} to before {@code end}. */
    private long rolledDay(int amount, long first, long end) {
        return first + Math.floorMod(calendar.day - first + amount, end - first);
    }

    void roll(int field, int amount) {
        int year = calendar.year();
        long monthStart = calendar.start(year, fields[MONTH]);
        long monthEnd = calendar.start(year, fields[MONTH] + 1);
        switch (field) {
            case MONTH:
                putMonth(year, rolled(fields[MONTH], amount, JANUARY, calendar.getActualMaximum(MONTH)));
                break;
            case WEEK_OF_YEAR:
                rollWeekOfYear(amount);
                break;
            case WEEK_OF_MONTH:
                int week = rolled(fields[field], amount, 1, calendar.getActualMaximum(field));
                putDay(Math.clamp(calendar.day + (week - fields[field]) * 7, monthStart, monthEnd - 1));
                break;
            case DATE:
                putDay(rolledDay(amount, monthStart, monthEnd));
                break;
            case DAY_OF_WEEK:
                rollDayOfWeek(amount);
                break;
            case DAY_OF_WEEK_IN_MONTH:
                int nth = rolled(fields[field], amount, 1, calendar.getActualMaximum(field));
                calendar.put(DAY_OF_WEEK, fields[DAY_OF_WEEK]);
                calendar.put(field, nth);
                break;
            case DAY_OF_YEAR:
                calendar.put(field, rolled(fields[field], amount, 1, calendar.getActualMaximum(field)));
                break;
            case HOUR:
            case HOUR_OF_DAY:
                rollHour(field, amount);
                break;
            default:
                calendar.put(field, rolled(fields[field], amount, calendar.getMinimum(field), calendar.getMaximum(field)));
        }
    }

    private void rollDayOfWeek(int amount) {
        int week = fields[WEEK_OF_YEAR];
        // The number of a week near the new year may be that of another year.
        if (week > 1 && week < 52 && calendar.weekYear(calendar.year()) == calendar.year()) {
            calendar.put(WEEK_OF_YEAR, week);
            calendar.put(DAY_OF_WEEK, rolled(fields[DAY_OF_WEEK], amount, Calendar.SUNDAY, Calendar.SATURDAY));
        } else {
            long weekStart = calendar.weekStart(calendar.day);
            putDay(rolledDay(amount, weekStart, weekStart + 7));
        }
    }

    /** Goes round those weeks whose day of the same name is in the year. */
    private void rollWeekOfYear(int amount) {
        int year = calendar.year();
        int week = fields[WEEK_OF_YEAR];
        int least = 1;
        int most = calendar.getActualMaximum(WEEK_OF_YEAR);
        int weekYear = calendar.weekYear(year);
        long steps = amount;
        if (weekYear == year) {
            least += calendar.day - (week - 1) * 7 < calendar.start(year, JANUARY) ? 1 : 0;
            most -= calendar.day + (most - week) * 7 >= calendar.start(year + 1, JANUARY) ? 1 : 0;
        } else if (weekYear > year) {
            steps += amount < 0 ? 1 : 0;
            week = most;
        } else {
            steps -= amount > 0 ? week - most : 0;
            week = least;
        }
        week = rolled(week, steps, least, most);
        long yearStart = calendar.start(year, JANUARY);
        boolean leavesYear = week == 1 && Days.onOrBefore(calendar.firstWeek(yearStart) + 6, fields[DAY_OF_WEEK]) < yearStart;
        calendar.put(DAY_OF_WEEK, fields[DAY_OF_WEEK]);
        calendar.put(WEEK_OF_YEAR, leavesYear && amount > 0 ? 2 : week);
    }

    private void rollHour(int field, int amount) {
        int most = calendar.getMaximum(field);
        int from = fields[HOUR_OF_DAY];
        int base = from - fields[field];
        int hour = rolled(fields[field], amount, 0, most);
        long day = calendar.day;
        setClock(day, base + hour);
        // Rolling back into an hour that the clocks skip would come out where it began.
        if (fields[HOUR_OF_DAY] == from && base + hour != from) {
            setClock(day, base + rolled(hour, amount > 0 ? 1 : -1, 0, most));
        }
    }

    private void setClock(long day, int hour) {
        long wall = day * Days.MILLIS + calendar.millisOfDay(hour);
        long offsets = calendar.getTimeZone().offsets(wall, true);
        calendar.setTimeInMillis(wall - (int) (offsets >> 32) - (int) offsets);
    }
}
