package java.util;

import java.kvm.Weeks;
import java.time.ZonedDateTime;

/**
 * The Gregorian calendar from a day of change, which is usually 1582-10-15, and the Julian one before.
 *
 * <p>Within this package days, months and years count as in {@link Days}.
 */
public class GregorianCalendar extends Calendar {
    public static final int BC = 0;
    public static final int AD = 1;

    static final long USUAL_CHANGE = -12_219_292_800_000L;

    private long change = USUAL_CHANGE;
    /** The first Gregorian day. */
    long changeDay = USUAL_CHANGE / Days.MILLIS;
    /** The day that the fields were last worked out for. */
    long day;

    public GregorianCalendar() {
        this(TimeZone.getDefault());
    }

    public GregorianCalendar(TimeZone zone) {
        this(zone, Weeks.ofDefault());
    }

    public GregorianCalendar(Locale locale) {
        this(TimeZone.getDefault(), locale);
    }

    public GregorianCalendar(TimeZone zone, Locale locale) {
        this(zone, Weeks.of(locale));
    }

    GregorianCalendar(TimeZone zone, Weeks weeks) {
        super(zone, weeks);
        setTimeInMillis(System.currentTimeMillis());
    }

    public GregorianCalendar(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hourOfDay, int minute) {
        this(year, month, day, hourOfDay, minute, 0);
    }

    public GregorianCalendar(int year, int month, int day, int hourOfDay, int minute, int second) {
        set(year, month, day);
        // These are stamped as computed, so that setting either one later moves the hour.
        boolean isAfternoon = hourOfDay >= 12 && hourOfDay < 24;
        fields[AM_PM] = isAfternoon ? PM : AM;
        fields[HOUR] = isAfternoon ? hourOfDay - 12 : hourOfDay;
        stamps[AM_PM] = stamps[HOUR] = COMPUTED;
        isSet[AM_PM] = isSet[HOUR] = true;
        set(HOUR_OF_DAY, hourOfDay);
        set(MINUTE, minute);
        set(SECOND, second);
    }

    /** The calendar has no Julian part, and counts weeks as ISO does. */
    public static GregorianCalendar from(ZonedDateTime time) {
        GregorianCalendar calendar = new GregorianCalendar(TimeZone.getTimeZone(time.getZone()));
        calendar.setGregorianChange(new Date(Long.MIN_VALUE));
        calendar.setFirstDayOfWeek(MONDAY);
        calendar.setMinimalDaysInFirstWeek(4);
        calendar.setTime(Date.from(time.toInstant()));
        return calendar;
    }

    public ZonedDateTime toZonedDateTime() {
        return toInstant().atZone(getTimeZone().toZoneId());
    }

    public void setGregorianChange(Date date) {
        if (date.getTime() != change) {
            complete();
            change = date.getTime();
            changeDay = Days.at(change, 0) + (change == Long.MAX_VALUE ? 1 : 0);
        }
    }

    public final Date getGregorianChange() {
        return new Date(change);
    }

    public boolean isLeapYear(int year) {
        return Days.inMonth(year, FEBRUARY, Days.first(year, MARCH, true) > changeDay) == 29;
    }

    @Override
    public String getCalendarType() {
        return yearsAhead == 0 ? "gregory" : "buddhist";
    }

    /** The first day of a month that the change has not skipped. */
    final long start(long year, long month) {
        long gregorian = Days.first(year, month, true);
        return gregorian >= changeDay ? gregorian : Math.min(Days.first(year, month, false), changeDay);
    }

    /** The year that the fields name. */
    final int year() {
        int year = isSet[YEAR] ? fields[YEAR] : 1970;
        return isSet[ERA] && fields[ERA] == BC ? 1 - year : year;
    }

    @Override
    protected void computeFields() {
        computeFields(areFieldsSet);
    }

    /** The offsets that the program has set hold for the time that was worked out from them, and for no other. */
    private void computeFields(boolean keepsOffsets) {
        long offset = takeOffsets(getTimeZone().offsets(time, false), keepsOffsets);
        day = Days.at(time, offset);
        int millis = (int) (time + offset - day * Days.MILLIS);
        int hour = millis / Days.HOUR_MILLIS;
        fields[AM_PM] = hour / 12;
        fields[HOUR] = hour % 12;
        fields[HOUR_OF_DAY] = hour;
        fields[MINUTE] = millis / 60_000 % 60;
        fields[SECOND] = millis / 1000 % 60;
        fields[MILLISECOND] = millis % 1000;
        computeDate();
    }

    /** Puts a zone's offsets in their fields, and gives the sum of those. */
    private long takeOffsets(long offsets, boolean keepsOffsets) {
        if (!keepsOffsets || stamps[ZONE_OFFSET] <= COMPUTED) {
            fields[ZONE_OFFSET] = (int) (offsets >> 32);
        }
        if (!keepsOffsets || stamps[DST_OFFSET] <= COMPUTED) {
            fields[DST_OFFSET] = (int) offsets;
        }
        return fields[ZONE_OFFSET] + fields[DST_OFFSET];
    }

    private void computeDate() {
        boolean gregorian = day >= changeDay;
        long months = Days.monthOf(day, gregorian);
        int year = (int) Math.floorDiv(months, 12L);
        long monthStart = start(0, months);
        long yearStart = start(year, JANUARY);
        fields[ERA] = year > 0 ? AD : BC;
        fields[YEAR] = year > 0 ? year : 1 - year;
        fields[MONTH] = (int) (months - year * 12L);
        fields[DATE] = (int) (day - Days.first(0, months, gregorian)) + 1;
        fields[DAY_OF_YEAR] = (int) (day - yearStart) + 1;
        fields[DAY_OF_WEEK] = (int) (day - Days.onOrBefore(day, SUNDAY)) + SUNDAY;
        fields[DAY_OF_WEEK_IN_MONTH] = (int) (day - monthStart) / 7 + 1;
        fields[WEEK_OF_MONTH] = weekNumber(monthStart, day);
        fields[WEEK_OF_YEAR] = weekNumber(start(weekYear(year), JANUARY), day);
    }

    /** The year in whose weeks the day counts, given the one that holds it. */
    final int weekYear(int year) {
        return day < firstWeek(start(year, JANUARY)) ? year - 1 : day < firstWeek(start(year + 1, JANUARY)) ? year : year + 1;
    }

    @Override
    protected void computeTime() {
        int[] given = checks == null ? null : checks.checkRanges(this);
        if (isSet[ERA] && fields[ERA] != BC && fields[ERA] != AD) {
            throw new IllegalArgumentException("Invalid era");
        }
        long millis = millisOfDay(CalendarChoice.hour(this));
        long days = Days.at(millis, 0);
        long wall = (chooseDay(days) - days) * Days.MILLIS + millis;
        time = wall - takeOffsets(getTimeZone().offsets(wall, true), true);
        computeFields(true);
        if (checks != null) {
            checks.checkUnchanged(this, given);
        }
        areFieldsSet = true;
        areAllFieldsSet = false;
    }

    /** A day that the change skips is read as Julian, and one that it repeats as Gregorian. */
    private long chooseDay(long extraDays) {
        int field = CalendarChoice.dayField(this);
        long gregorian = CalendarChoice.day(this, field, true) + extraDays;
        long julian = CalendarChoice.day(this, field, false) + extraDays;
        int year = year();
        if (year == Days.yearOf(changeDay, true) && (field == DAY_OF_YEAR || field == WEEK_OF_YEAR)) {
            // These count on through the change.
            return CalendarChoice.dayFrom(this, field, start(year, JANUARY), 0) + extraDays;
        }
        if (checks != null && gregorian < changeDay && julian >= changeDay) {
            checks.refuseSkippedDay();
        }
        return gregorian >= changeDay ? gregorian : julian;
    }

    @Override
    public void add(int field, int amount) {
        if (startChange(field, amount)) {
            new CalendarSteps(this).add(field, amount);
        }
    }

    @Override
    public void roll(int field, boolean up) {
        roll(field, up ? 1 : -1);
    }

    @Override
    public void roll(int field, int amount) {
        if (startChange(field, amount)) {
            new CalendarSteps(this).roll(field, amount);
        }
    }

    /** False if there is nothing to do. */
    private boolean startChange(int field, int amount) {
        if (amount != 0) {
            if (field < ERA || field >= ZONE_OFFSET) {
                throw new IllegalArgumentException("Cannot change field " + field);
            }
            complete();
        }
        return amount != 0;
    }

    @Override
    public int getMinimum(int field) {
        return CalendarLimits.minimum(field);
    }

    @Override
    public int getMaximum(int field) {
        return CalendarLimits.maximum(this, field);
    }

    @Override
    public int getGreatestMinimum(int field) {
        return field == DATE ? CalendarLimits.firstDate(this, changeDay) : getMinimum(field);
    }

    @Override
    public int getLeastMaximum(int field) {
        return CalendarLimits.leastMaximum(this, field);
    }

    @Override
    public int getActualMinimum(int field) {
        return field == DATE ? CalendarLimits.firstDate(this, completed().day) : getMinimum(field);
    }

    @Override
    public int getActualMaximum(int field) {
        return CalendarLimits.varies(field) ? CalendarLimits.actualMaximum(completed(), field) : getMaximum(field);
    }

    /** This calendar or a copy, with all its fields worked out. Asking for a limit must not resolve the fields. */
    private GregorianCalendar completed() {
        GregorianCalendar calendar = isTimeSet && areFieldsSet && areAllFieldsSet ? this : (GregorianCalendar) lenientCopy();
        calendar.complete();
        return calendar;
    }

    @Override
    public final boolean isWeekDateSupported() {
        return true;
    }

    @Override
    public int getWeekYear() {
        complete();
        return weekYear(year());
    }

    @Override
    public int getWeeksInWeekYear() {
        GregorianCalendar calendar = completed();
        return CalendarLimits.weeksIn(calendar, calendar.weekYear(calendar.year()));
    }

    @Override
    public void setWeekDate(int weekYear, int weekOfYear, int dayOfWeek) {
        if (dayOfWeek < SUNDAY || dayOfWeek > SATURDAY) {
            throw new IllegalArgumentException("invalid dayOfWeek: " + dayOfWeek);
        }
        if (checks != null && (weekOfYear < 1 || weekOfYear > CalendarLimits.weeksIn(this, weekYear))) {
            throw new IllegalArgumentException("The year " + weekYear + " has no week " + weekOfYear);
        }
        long week = firstWeek(start(weekYear, JANUARY)) + (weekOfYear - 1L) * 7;
        new CalendarSteps(this).putDay(Days.onOrBefore(week + 6, dayOfWeek));
        // The week and the day of the week that were set before no longer count, even in a strict calendar.
        fields[WEEK_OF_YEAR] = weekOfYear;
        fields[DAY_OF_WEEK] = dayOfWeek;
        complete();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof GregorianCalendar && super.equals(other) && change == ((GregorianCalendar) other).change;
    }

    @Override
    public int hashCode() {
        // Java SE counts this day from the year 1.
        return super.hashCode() ^ (int) (changeDay + 719_163);
    }
}
