package java.util;

import java.io.Serializable;
import java.time.Instant;

/** An instant, in milliseconds since 1970-01-01 00:00 UTC. */
public class Date implements Serializable, Cloneable, Comparable<Date> {
    static final int BASE_YEAR = 1900;

    private long time;
    /** What the deprecated setters have done since the time was read, so that one can undo another's overflow. */
    private GregorianCalendar changed;

    public Date() {
        this(System.currentTimeMillis());
    }

    public Date(long time) {
        this.time = time;
    }

    @Deprecated
    public Date(int year, int month, int day) {
        this(year, month, day, 0, 0, 0);
    }

    @Deprecated
    public Date(int year, int month, int day, int hours, int minutes) {
        this(year, month, day, hours, minutes, 0);
    }

    @Deprecated
    public Date(int year, int month, int day, int hours, int minutes, int seconds) {
        this(timeIn(TimeZone.getDefault(), year + BASE_YEAR, month, day, hours, minutes, seconds));
    }

    @Deprecated
    public Date(String text) {
        this(parse(text));
    }

    @Deprecated
    public static long UTC(int year, int month, int day, int hours, int minutes, int seconds) {
        return timeIn(TimeZone.getTimeZone("UTC"), year + BASE_YEAR, month, day, hours, minutes, seconds);
    }

    static long timeIn(TimeZone zone, int year, int month, int day, int hours, int minutes, int seconds) {
        Calendar calendar = new GregorianCalendar(year, month, day, hours, minutes, seconds);
        calendar.setTimeZone(zone);
        return calendar.getTimeInMillis();
    }

    @Deprecated
    public static long parse(String text) {
        return new DateParser(text).parse();
    }

    public long getTime() {
        return settle();
    }

    private long settle() {
        Calendar calendar = changed;
        if (calendar != null) {
            time = calendar.getTimeInMillis();
            changed = null;
        }
        return time;
    }

    private GregorianCalendar in(TimeZone zone) {
        GregorianCalendar calendar = new GregorianCalendar(zone);
        calendar.setTimeInMillis(settle());
        return calendar;
    }

    private int get(int field) {
        return in(TimeZone.getDefault()).get(field);
    }

    private void set(int field, int value) {
        if (changed == null) {
            changed = in(TimeZone.getDefault());
        }
        changed.set(field, value);
    }

    public void setTime(long time) {
        this.time = time;
        changed = null;
    }

    @Deprecated
    public int getYear() {
        return get(Calendar.YEAR) - BASE_YEAR;
    }

    @Deprecated
    public void setYear(int year) {
        putYear(year + BASE_YEAR);
    }

    private void putYear(int year) {
        set(Calendar.ERA, GregorianCalendar.AD);
        set(Calendar.YEAR, year);
    }

    @Deprecated
    public int getDay() {
        return get(Calendar.DAY_OF_WEEK) - Calendar.SUNDAY;
    }

    @Deprecated
    public int getMonth() {
        return get(Calendar.MONTH);
    }

    @Deprecated
    public void setMonth(int month) {
        set(Calendar.MONTH, Math.floorMod(month, 12));
        putYear(changed.year() + Math.floorDiv(month, 12));
    }

    @Deprecated
    public int getDate() {
        return get(Calendar.DATE);
    }

    @Deprecated
    public void setDate(int date) {
        set(Calendar.DATE, date);
    }

    @Deprecated
    public int getHours() {
        return get(Calendar.HOUR_OF_DAY);
    }

    @Deprecated
    public void setHours(int hours) {
        set(Calendar.HOUR_OF_DAY, hours);
    }

    @Deprecated
    public int getMinutes() {
        return get(Calendar.MINUTE);
    }

    @Deprecated
    public void setMinutes(int minutes) {
        set(Calendar.MINUTE, minutes);
    }

    @Deprecated
    public int getSeconds() {
        return get(Calendar.SECOND);
    }

    @Deprecated
    public void setSeconds(int seconds) {
        set(Calendar.SECOND, seconds);
    }

    @Deprecated
    public int getTimezoneOffset() {
        return -TimeZone.getDefault().getOffset(settle()) / 60_000;
    }

    public static Date from(Instant instant) {
        try {
            return new Date(instant.toEpochMilli());
        } catch (ArithmeticException tooFar) {
            throw new IllegalArgumentException(tooFar);
        }
    }

    public Instant toInstant() {
        return Instant.ofEpochMilli(getTime());
    }

    public boolean before(Date other) {
        return getTime() < other.getTime();
    }

    public boolean after(Date other) {
        return getTime() > other.getTime();
    }

    @Override
    public int compareTo(Date other) {
        return Long.compare(getTime(), other.getTime());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Date && getTime() == ((Date) other).getTime();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(getTime());
    }

    @Override
    public Object clone() {
        settle();
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    @Override
    public String toString() {
        return DateText.describe(in(TimeZone.getDefault()));
    }

    @Deprecated
    public String toLocaleString() {
        return java.text.DateFormat.getDateTimeInstance().format(this);
    }

    @Deprecated
    public String toGMTString() {
        Calendar calendar = in(TimeZone.getTimeZone("GMT"));
        return calendar.get(Calendar.DATE) + " " + DateText.shortMonth(calendar) + ' '
                + calendar.get(Calendar.YEAR) + ' ' + DateText.clock(calendar, calendar.get(Calendar.HOUR_OF_DAY)) + " GMT";
    }
}
