package java.util;

import java.io.Serializable;

/**
 * Converts between an instant and fields such as the month. It is always lenient, so the 32nd of January is the 1st of
 * February. Weeks start on Sunday, and the first week of a year is the one that holds its first day.
 */
public abstract class Calendar implements Serializable, Cloneable, Comparable<Calendar> {
    public static final int ERA = 0;
    public static final int YEAR = 1;
    public static final int MONTH = 2;
    public static final int WEEK_OF_YEAR = 3;
    public static final int WEEK_OF_MONTH = 4;
    public static final int DATE = 5;
    public static final int DAY_OF_MONTH = 5;
    public static final int DAY_OF_YEAR = 6;
    public static final int DAY_OF_WEEK = 7;
    public static final int DAY_OF_WEEK_IN_MONTH = 8;
    public static final int AM_PM = 9;
    public static final int HOUR = 10;
    public static final int HOUR_OF_DAY = 11;
    public static final int MINUTE = 12;
    public static final int SECOND = 13;
    public static final int MILLISECOND = 14;
    public static final int ZONE_OFFSET = 15;
    public static final int DST_OFFSET = 16;
    public static final int FIELD_COUNT = 17;

    public static final int SUNDAY = 1;
    public static final int MONDAY = 2;
    public static final int TUESDAY = 3;
    public static final int WEDNESDAY = 4;
    public static final int THURSDAY = 5;
    public static final int FRIDAY = 6;
    public static final int SATURDAY = 7;

    public static final int JANUARY = 0;
    public static final int FEBRUARY = 1;
    public static final int MARCH = 2;
    public static final int APRIL = 3;
    public static final int MAY = 4;
    public static final int JUNE = 5;
    public static final int JULY = 6;
    public static final int AUGUST = 7;
    public static final int SEPTEMBER = 8;
    public static final int OCTOBER = 9;
    public static final int NOVEMBER = 10;
    public static final int DECEMBER = 11;

    public static final int AM = 0;
    public static final int PM = 1;

    protected int[] fields = new int[FIELD_COUNT];
    protected boolean[] isSet = new boolean[FIELD_COUNT];
    protected long time;

    /** The order in which the program set the fields, from 1. Where fields disagree, the latest decides. */
    int[] stamps = new int[FIELD_COUNT];
    private int lastStamp;
    private boolean timeIsCurrent;
    private boolean fieldsAreCurrent;
    private TimeZone zone = TimeZone.getDefault();

    protected Calendar() {
    }

    public static Calendar getInstance() {
        return new GregorianCalendar();
    }

    public static Calendar getInstance(TimeZone zone) {
        return new GregorianCalendar(zone);
    }

    /** Sets {@link #fields} from {@link #time}. */
    protected abstract void computeFields();

    /** Sets {@link #time} from {@link #fields}. */
    protected abstract void computeTime();

    public final Date getTime() {
        return new Date(getTimeInMillis());
    }

    public final void setTime(Date date) {
        setTimeInMillis(date.getTime());
    }

    public long getTimeInMillis() {
        if (!timeIsCurrent) {
            computeTime();
            timeIsCurrent = true;
        }
        return time;
    }

    public void setTimeInMillis(long millis) {
        time = millis;
        timeIsCurrent = true;
        updateFields();
    }

    private void updateFields() {
        fieldsAreCurrent = true;
        computeFields();
        markAll(true);
    }

    private void markAll(boolean set) {
        for (int field = 0; field < FIELD_COUNT; field++) {
            isSet[field] = set;
            stamps[field] = 0;
        }
        lastStamp = 0;
    }

    public int get(int field) {
        if (!fieldsAreCurrent) {
            getTimeInMillis();
            updateFields();
        }
        return fields[field];
    }

    public void set(int field, int value) {
        if (timeIsCurrent && !fieldsAreCurrent) {
            updateFields();
        }
        fields[field] = value;
        isSet[field] = true;
        stamps[field] = ++lastStamp;
        timeIsCurrent = false;
        fieldsAreCurrent = false;
    }

    public final void set(int year, int month, int day) {
        set(YEAR, year);
        set(MONTH, month);
        set(DATE, day);
    }

    public final void set(int year, int month, int day, int hourOfDay, int minute) {
        set(year, month, day);
        set(HOUR_OF_DAY, hourOfDay);
        set(MINUTE, minute);
    }

    public final void set(int year, int month, int day, int hourOfDay, int minute, int second) {
        set(year, month, day, hourOfDay, minute);
        set(SECOND, second);
    }

    public final boolean isSet(int field) {
        return isSet[field];
    }

    public final void clear() {
        fields = new int[FIELD_COUNT];
        markAll(false);
        timeIsCurrent = false;
        fieldsAreCurrent = false;
    }

    /** Not abstract as in Java SE, since a CLDC subclass does not know of it. */
    public void add(int field, int amount) {
        set(field, get(field) + amount);
    }

    public TimeZone getTimeZone() {
        return zone;
    }

    public void setTimeZone(TimeZone zone) {
        this.zone = zone;
        fieldsAreCurrent = false;
    }

    public boolean before(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) < 0;
    }

    public boolean after(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) > 0;
    }

    @Override
    public int compareTo(Calendar other) {
        return Long.compare(getTimeInMillis(), other.getTimeInMillis());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Calendar && compareTo((Calendar) other) == 0 && zone.equals(((Calendar) other).zone);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(getTimeInMillis()) ^ zone.hashCode();
    }

    @Override
    public Object clone() {
        try {
            Calendar copy = (Calendar) super.clone();
            copy.fields = fields.clone();
            copy.isSet = isSet.clone();
            copy.stamps = stamps.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
