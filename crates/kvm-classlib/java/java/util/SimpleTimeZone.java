package java.util;

/** A zone with one offset, and one rule for the daylight saving of every year. */
public class SimpleTimeZone extends TimeZone {
    public static final int WALL_TIME = 0;
    public static final int STANDARD_TIME = 1;
    public static final int UTC_TIME = 2;

    private int rawOffset;
    private int saving;
    private int startYear;
    private ClockChange start = ClockChange.NONE;
    private ClockChange end = ClockChange.NONE;

    public SimpleTimeZone(int rawOffset, String id) {
        this.rawOffset = rawOffset;
        setID(id);
        saving = Days.HOUR_MILLIS;
    }

    public SimpleTimeZone(int rawOffset, String id, int startMonth, int startDay, int startDayOfWeek, int startTime,
            int endMonth, int endDay, int endDayOfWeek, int endTime) {
        this(rawOffset, id, startMonth, startDay, startDayOfWeek, startTime, endMonth, endDay, endDayOfWeek, endTime,
                Days.HOUR_MILLIS);
    }

    public SimpleTimeZone(int rawOffset, String id, int startMonth, int startDay, int startDayOfWeek, int startTime,
            int endMonth, int endDay, int endDayOfWeek, int endTime, int saving) {
        this(rawOffset, id, startMonth, startDay, startDayOfWeek, startTime, WALL_TIME, endMonth, endDay, endDayOfWeek,
                endTime, WALL_TIME, saving);
    }

    public SimpleTimeZone(int rawOffset, String id, int startMonth, int startDay, int startDayOfWeek, int startTime,
            int startTimeMode, int endMonth, int endDay, int endDayOfWeek, int endTime, int endTimeMode, int saving) {
        this(rawOffset, id);
        start = new ClockChange("start", startMonth, startDay, startDayOfWeek, startTime, startTimeMode);
        end = new ClockChange("end", endMonth, endDay, endDayOfWeek, endTime, endTimeMode);
        this.saving = checkSaving(saving);
    }

    private static int checkSaving(int saving) {
        if (saving <= 0) {
            throw new IllegalArgumentException("Illegal daylight saving value: " + saving);
        }
        return saving;
    }

    public void setStartYear(int year) {
        startYear = year;
    }

    public void setStartRule(int month, int day, int dayOfWeek, int time) {
        start = new ClockChange("start", month, day, dayOfWeek, time, WALL_TIME);
    }

    public void setStartRule(int month, int day, int time) {
        setStartRule(month, day, 0, time);
    }

    public void setStartRule(int month, int day, int dayOfWeek, int time, boolean after) {
        setStartRule(month, after ? day : -day, -dayOfWeek, time);
    }

    public void setEndRule(int month, int day, int dayOfWeek, int time) {
        end = new ClockChange("end", month, day, dayOfWeek, time, WALL_TIME);
    }

    public void setEndRule(int month, int day, int time) {
        setEndRule(month, day, 0, time);
    }

    public void setEndRule(int month, int day, int dayOfWeek, int time, boolean after) {
        setEndRule(month, after ? day : -day, -dayOfWeek, time);
    }

    @Override
    public int getOffset(long time) {
        long day = Days.at(time, rawOffset);
        boolean gregorian = time >= GregorianCalendar.USUAL_CHANGE;
        int year = Days.yearOf(day, gregorian);
        return useDaylightTime() && year >= startYear && isSummer(time, year, gregorian) ? rawOffset + saving : rawOffset;
    }

    @Override
    public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
        if (era != GregorianCalendar.AD && era != GregorianCalendar.BC) {
            throw new IllegalArgumentException("Illegal era " + era);
        }
        int signedYear = era == GregorianCalendar.BC ? 1 - year : year;
        // The calendar repeats itself after this many years, and a distant year's instants do not fit in a long.
        int likeYear = Math.abs((long) signedYear) < 280_000_000 ? signedYear
                : signedYear % 2800 + Integer.signum(signedYear) * 2800;
        boolean gregorian = timeOf(likeYear, month, day, millis, true) >= GregorianCalendar.USUAL_CHANGE;
        if (month < Calendar.JANUARY || month > Calendar.DECEMBER || day < 1
                || day > Days.inMonth(likeYear, month, gregorian)
                || dayOfWeek < Calendar.SUNDAY || dayOfWeek > Calendar.SATURDAY || millis < 0 || millis >= Days.MILLIS) {
            throw new IllegalArgumentException("No such date or time");
        }
        long time = timeOf(likeYear, month, day, millis, gregorian);
        boolean isSaving = useDaylightTime() && signedYear >= startYear && isSummer(time, likeYear, gregorian);
        return isSaving ? rawOffset + saving : rawOffset;
    }

    private long timeOf(int year, int month, int day, int millis, boolean gregorian) {
        return (Days.first(year, month, gregorian) + day - 1) * Days.MILLIS + millis - rawOffset;
    }

    private boolean isSummer(long time, int year, boolean gregorian) {
        long from = start.instant(year, gregorian, rawOffset, 0);
        long until = end.instant(year, gregorian, rawOffset, saving);
        // In the south, the summer holds the new year.
        return from <= until ? time >= from && time < until : time >= from || time < until;
    }

    @Override
    public int getRawOffset() {
        return rawOffset;
    }

    @Override
    public void setRawOffset(int offset) {
        rawOffset = offset;
    }

    public void setDSTSavings(int millis) {
        saving = checkSaving(millis);
    }

    @Override
    public int getDSTSavings() {
        return useDaylightTime() ? saving : 0;
    }

    @Override
    public boolean useDaylightTime() {
        return start.exists() && end.exists();
    }

    @Override
    public boolean observesDaylightTime() {
        return useDaylightTime();
    }

    @Override
    public boolean inDaylightTime(Date date) {
        return getOffset(date.getTime()) != rawOffset;
    }

    @Override
    public boolean hasSameRules(TimeZone other) {
        if (!(other instanceof SimpleTimeZone) || !super.hasSameRules(other)) {
            return false;
        }
        SimpleTimeZone that = (SimpleTimeZone) other;
        return !useDaylightTime()
                || saving == that.saving && startYear == that.startYear && start.isLike(that.start) && end.isLike(that.end);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SimpleTimeZone && getID().equals(((TimeZone) other).getID())
                && hasSameRules((TimeZone) other);
    }

    @Override
    public int hashCode() {
        return getID().hashCode() * 31 + rawOffset;
    }

    @Override
    public String toString() {
        return getClass().getName() + "[id=" + getID() + ",offset=" + rawOffset + ",dstSavings=" + saving
                + ",useDaylight=" + useDaylightTime() + ",startYear=" + startYear + start.describe("start")
                + end.describe("end") + ']';
    }
}
