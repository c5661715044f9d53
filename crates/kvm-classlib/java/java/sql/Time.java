package java.sql;

import java.time.Instant;
import java.time.LocalTime;

/** SQL's TIME: an instant whose date is to be ignored. */
@SuppressWarnings("deprecation")
public class Time extends java.util.Date {
    @Deprecated
    public Time(int hour, int minute, int second) {
        super(1970 - Escapes.BASE_YEAR, 0, 1, hour, minute, second);
    }

    public Time(long time) {
        super(time);
    }

    public static Time valueOf(String text) {
        int[] time = text == null ? null : Escapes.readTime(text);
        if (time == null) {
            throw new IllegalArgumentException();
        }
        return new Time(time[0], time[1], time[2]);
    }

    public static Time valueOf(LocalTime time) {
        return new Time(time.getHour(), time.getMinute(), time.getSecond());
    }

    public LocalTime toLocalTime() {
        return Escapes.localTime(Escapes.fieldsOf(this), 0);
    }

    @Override
    public Instant toInstant() {
        throw new UnsupportedOperationException();
    }

    @Override
    public String toString() {
        return Escapes.time(Escapes.fieldsOf(this));
    }

    @Deprecated
    @Override
    public int getDay() {
        throw new IllegalArgumentException();
    }

    @Deprecated
    @Override
    public int getYear() {
        throw new IllegalArgumentException();
    }

    @Deprecated
    @Override
    public void setYear(int value) {
        throw new IllegalArgumentException();
    }

    @Deprecated
    @Override
    public int getMonth() {
        throw new IllegalArgumentException();
    }

    @Deprecated
    @Override
    public void setMonth(int value) {
        throw new IllegalArgumentException();
    }

    @Deprecated
    @Override
    public int getDate() {
        throw new IllegalArgumentException();
    }

    @Deprecated
    @Override
    public void setDate(int value) {
        throw new IllegalArgumentException();
    }
}
