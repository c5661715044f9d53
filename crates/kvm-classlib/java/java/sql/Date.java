package java.sql;

import java.time.Instant;
import java.time.LocalDate;

/** SQL's DATE: an instant whose time of day is to be ignored. */
@SuppressWarnings("deprecation")
public class Date extends java.util.Date {
    @Deprecated
    public Date(int year, int month, int day) {
        super(year, month, day);
    }

    public Date(long time) {
        super(time);
    }

    public static Date valueOf(String text) {
        int[] date = text == null ? null : Escapes.readDate(text);
        if (date == null) {
            throw new IllegalArgumentException();
        }
        return new Date(date[0], date[1], date[2]);
    }

    public static Date valueOf(LocalDate date) {
        return new Date(date.getYear() - Escapes.BASE_YEAR, date.getMonthValue() - 1, date.getDayOfMonth());
    }

    public LocalDate toLocalDate() {
        return Escapes.localDate(Escapes.fieldsOf(this));
    }

    @Override
    public Instant toInstant() {
        throw new UnsupportedOperationException();
    }

    @Override
    public String toString() {
        return Escapes.date(Escapes.fieldsOf(this));
    }

    @Deprecated
    @Override
    public int getHours() {
        throw new IllegalArgumentException();
    }

    @Deprecated
    @Override
    public void setHours(int value) {
        throw new IllegalArgumentException();
    }

    @Deprecated
    @Override
    public int getMinutes() {
        throw new IllegalArgumentException();
    }

    @Deprecated
    @Override
    public void setMinutes(int value) {
        throw new IllegalArgumentException();
    }

    @Deprecated
    @Override
    public int getSeconds() {
        throw new IllegalArgumentException();
    }

    @Deprecated
    @Override
    public void setSeconds(int value) {
        throw new IllegalArgumentException();
    }
}
