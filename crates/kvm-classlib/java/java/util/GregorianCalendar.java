package java.util;

/**
 * The Gregorian calendar from 1582-10-15, and the Julian one before.
 *
 * <p>Within this class a day is a count from 1970-01-01, and the year 0 is 1 BC.
 */
public class GregorianCalendar extends Calendar {
    public static final int BC = 0;
    public static final int AD = 1;

    static final long DAY_MILLIS = 86_400_000;
    private static final long FIRST_GREGORIAN_DAY = -141_427;
    private static final int CHANGE_YEAR = 1582;

    public GregorianCalendar() {
        this(TimeZone.getDefault());
    }

    public GregorianCalendar(TimeZone zone) {
        setTimeZone(zone);
        setTimeInMillis(System.currentTimeMillis());
    }

    public GregorianCalendar(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hourOfDay, int minute) {
        this(year, month, day, hourOfDay, minute, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hourOfDay, int minute, int second) {
        set(year, month, day, hourOfDay, minute, second);
    }

    public boolean isLeapYear(int year) {
        return monthLength(year, FEBRUARY) == 29;
    }

    static int monthLength(int year, int month) {
        boolean gregorian = year > CHANGE_YEAR;
        return (int) (firstDay(year, month + 1, gregorian) - firstDay(year, month, gregorian));
    }

    /** The first day of a month, which may be outside 0 to 11, by one of the two rules. */
    private static long firstDay(long year, long month, boolean gregorian) {
        // Years that start in March have the leap day at their end.
        long months = year * 12 + month - MARCH;
        long years = Math.floorDiv(months, 12L);
        long days = years * 365 + (years >> 2) + (153 * (months - years * 12) + 2) / 5 - 719_470;
        return gregorian ? days + 2 - Math.floorDiv(years, 100L) + Math.floorDiv(years, 400L) : days;
    }

    private static long dayOf(long year, long month, long dayOfMonth) {
        long gregorian = firstDay(year, month, true) + dayOfMonth - 1;
        long julian = firstDay(year, month, false) + dayOfMonth - 1;
        return gregorian >= FIRST_GREGORIAN_DAY ? gregorian : julian;
    }

    /** The Sunday on or before a day. */
    private static long weekStart(long day) {
        return day - Math.floorMod(day + 4, 7L);
    }

    @Override
    protected void computeFields() {
        int offset = getTimeZone().getOffset(time);
        // The offset is added to the remainder, so that the extreme instants do not overflow.
        long shifted = Math.floorMod(time, DAY_MILLIS) + offset;
        computeDate(Math.floorDiv(time, DAY_MILLIS) + Math.floorDiv(shifted, DAY_MILLIS));
        int millis = (int) Math.floorMod(shifted, DAY_MILLIS);
        int hour = millis / 3_600_000;
        fields[AM_PM] = hour / 12;
        fields[HOUR] = hour % 12;
        fields[HOUR_OF_DAY] = hour;
        fields[MINUTE] = millis / 60_000 % 60;
        fields[SECOND] = millis / 1000 % 60;
        fields[MILLISECOND] = millis % 1000;
        fields[ZONE_OFFSET] = getTimeZone().getRawOffset();
        fields[DST_OFFSET] = offset - fields[ZONE_OFFSET];
    }

    private void computeDate(long day) {
        boolean gregorian = day >= FIRST_GREGORIAN_DAY;
        // Starts from an estimate that is at most two months too late.
        long months = 1970 * 12 + 1 + Math.floorDiv(day * 4800, gregorian ? 146_097L : 146_100L);
        while (firstDay(0, months, gregorian) > day) {
            months--;
        }
        int year = (int) Math.floorDiv(months, 12L);
        long monthStart = dayOf(0, months, 1);
        long yearStart = dayOf(year, JANUARY, 1);
        long week = weekStart(day);
        fields[ERA] = year > 0 ? AD : BC;
        fields[YEAR] = year > 0 ? year : 1 - year;
        fields[MONTH] = (int) (months - year * 12L);
        fields[DATE] = (int) (day - firstDay(0, months, gregorian)) + 1;
        fields[DAY_OF_YEAR] = (int) (day - yearStart) + 1;
        fields[DAY_OF_WEEK] = (int) (day - week) + SUNDAY;
        fields[DAY_OF_WEEK_IN_MONTH] = (int) (day - monthStart) / 7 + 1;
        fields[WEEK_OF_MONTH] = (int) (week - weekStart(monthStart)) / 7 + 1;
        boolean holdsNewYear = week + 7 > dayOf(year + 1, JANUARY, 1);
        fields[WEEK_OF_YEAR] = holdsNewYear ? 1 : (int) (week - weekStart(yearStart)) / 7 + 1;
    }

    @Override
    protected void computeTime() {
        boolean twelveHours = Math.max(stamps[HOUR], stamps[AM_PM]) > stamps[HOUR_OF_DAY]
                && (isSet[HOUR] || !isSet[HOUR_OF_DAY]);
        long hour = twelveHours ? fields[AM_PM] * 12L + fields[HOUR] : fields[HOUR_OF_DAY];
        long local = chosenDay() * DAY_MILLIS + ((hour * 60 + fields[MINUTE]) * 60 + fields[SECOND]) * 1000
                + fields[MILLISECOND];
        TimeZone zone = getTimeZone();
        long standard = local - (stamps[ZONE_OFFSET] > 0 ? fields[ZONE_OFFSET] : zone.getRawOffset());
        if (stamps[DST_OFFSET] > 0) {
            time = standard - fields[DST_OFFSET];
            return;
        }
        // A time that the clocks skip or repeat is taken as standard time.
        int saving = zone.getOffset(standard) - zone.getRawOffset();
        time = zone.getOffset(standard - saving) == zone.getRawOffset() ? standard : standard - saving;
    }

    private int valueOr(int field, int fallback) {
        return isSet[field] ? fields[field] : fallback;
    }

    /** The day that the fields describe, by whichever of them were set last. */
    private long chosenDay() {
        long year = valueOr(ERA, AD) == BC ? 1L - valueOr(YEAR, 1970) : valueOr(YEAR, 1970);
        int weekField = stamps[WEEK_OF_YEAR] > stamps[WEEK_OF_MONTH] ? WEEK_OF_YEAR : WEEK_OF_MONTH;
        if (stamps[DAY_OF_WEEK_IN_MONTH] > stamps[weekField]) {
            weekField = DAY_OF_WEEK_IN_MONTH;
        }
        int byWeek = Math.max(stamps[DAY_OF_WEEK], stamps[weekField]);
        if (stamps[DATE] >= Math.max(byWeek, stamps[DAY_OF_YEAR])) {
            return dayOf(year, fields[MONTH], valueOr(DATE, 1));
        }
        if (stamps[DAY_OF_YEAR] > byWeek) {
            return dayOf(year, JANUARY, 1) + fields[DAY_OF_YEAR] - 1;
        }
        long weekday = Math.floorMod(valueOr(DAY_OF_WEEK, SUNDAY) - SUNDAY, 7);
        long weeks = valueOr(weekField, 1);
        if (weekField != DAY_OF_WEEK_IN_MONTH && isSet[weekField]) {
            long start = dayOf(year, weekField == WEEK_OF_YEAR ? JANUARY : fields[MONTH], 1);
            return weekStart(start) + (weeks - 1) * 7 + weekday;
        }
        // Negative weeks count back from the end of the month.
        long from = weeks < 0 ? dayOf(year, fields[MONTH] + 1L, 1) + weeks * 7
                : dayOf(year, fields[MONTH], 1) + (weeks - 1) * 7;
        return weekStart(from + 6 - weekday) + weekday;
    }

    @Override
    public void add(int field, int amount) {
        if (field < ERA || field >= ZONE_OFFSET) {
            throw new IllegalArgumentException("Cannot add to field " + field);
        }
        if (field == ERA) {
            set(ERA, Math.max(BC, Math.min(AD, get(ERA) + amount)));
        } else if (field <= MONTH) {
            // Years BC count backwards.
            addMonths(field == MONTH ? amount : get(ERA) == BC ? amount * -12L : amount * 12L);
        } else if (field >= HOUR) {
            long unit = field == MILLISECOND ? 1 : field == SECOND ? 1000 : field == MINUTE ? 60_000 : 3_600_000;
            setTimeInMillis(getTimeInMillis() + amount * unit);
        } else {
            boolean weeks = field == WEEK_OF_YEAR || field == WEEK_OF_MONTH || field == DAY_OF_WEEK_IN_MONTH;
            addKeepingClock(amount * (weeks ? 7 * DAY_MILLIS : field == AM_PM ? DAY_MILLIS / 2 : DAY_MILLIS));
        }
    }

    private void addMonths(long amount) {
        long months = (get(ERA) == BC ? 1L - get(YEAR) : get(YEAR)) * 12 + get(MONTH) + amount;
        int year = (int) Math.floorDiv(months, 12L);
        int month = (int) (months - year * 12L);
        int day = Math.min(get(DATE), monthLength(year, month));
        set(ERA, year > 0 ? AD : BC);
        set(year > 0 ? year : 1 - year, month, day);
    }

    private void addKeepingClock(long millis) {
        long from = getTimeInMillis();
        TimeZone zone = getTimeZone();
        setTimeInMillis(from + millis + zone.getOffset(from) - zone.getOffset(from + millis));
    }
}
