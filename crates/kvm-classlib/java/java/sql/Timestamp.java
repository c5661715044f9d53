package java.sql;

import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Calendar;

/** SQL's TIMESTAMP. The superclass holds the whole seconds. */
@SuppressWarnings("deprecation")
public class Timestamp extends java.util.Date {
    private static final int NANOS_PER_MILLI = 1_000_000;
    private static final int DIGITS = 9;

    private int nanos;

    @Deprecated
    public Timestamp(int year, int month, int day, int hour, int minute, int second, int nano) {
        super(year, month, day, hour, minute, second);
        nanos = checked(nano);
    }

    public Timestamp(long time) {
        super(time - Math.floorMod(time, 1000));
        nanos = Math.floorMod(time, 1000) * NANOS_PER_MILLI;
    }

    private static int checked(int nanos) {
        if (nanos < 0 || nanos > 999_999_999) {
            throw new IllegalArgumentException("nanos > 999999999 or < 0");
        }
        return nanos;
    }

    public static Timestamp valueOf(String text) {
        if (text == null) {
            throw new IllegalArgumentException("null string");
        }
        String[] halves = text.trim().split(" ", 2);
        int[] date = halves.length < 2 ? null : Escapes.readDate(halves[0]);
        String[] clock = date == null ? null : halves[1].split("\\.", 2);
        int[] time = clock == null ? null : Escapes.readTime(clock[0]);
        String fraction = time == null ? "" : clock.length < 2 ? "0" : clock[1];
        if (fraction.isEmpty() || fraction.length() > DIGITS || !Character.isDigit(fraction.charAt(0))) {
            throw new IllegalArgumentException("Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]");
        }
        int nanos = Escapes.number(fraction);
        for (int missing = DIGITS - fraction.length(); missing > 0; missing--) {
            nanos *= 10;
        }
        return new Timestamp(date[0], date[1], date[2], time[0], time[1], time[2], nanos);
    }

    public static Timestamp valueOf(LocalDateTime time) {
        return new Timestamp(time.getYear() - Escapes.BASE_YEAR, time.getMonthValue() - 1, time.getDayOfMonth(),
                time.getHour(), time.getMinute(), time.getSecond(), time.getNano());
    }

    public static Timestamp from(Instant instant) {
        try {
            Timestamp stamp = new Timestamp(Math.multiplyExact(instant.getEpochSecond(), 1000));
            stamp.nanos = instant.getNano();
            return stamp;
        } catch (ArithmeticException tooFar) {
            throw new IllegalArgumentException(tooFar);
        }
    }

    @Override
    public void setTime(long time) {
        super.setTime(time - Math.floorMod(time, 1000));
        nanos = Math.floorMod(time, 1000) * NANOS_PER_MILLI;
    }

    @Override
    public long getTime() {
        return super.getTime() + nanos / NANOS_PER_MILLI;
    }

    public int getNanos() {
        return nanos;
    }

    public void setNanos(int nanos) {
        this.nanos = checked(nanos);
    }

    public LocalDateTime toLocalDateTime() {
        Calendar fields = Escapes.fieldsOf(this);
        return Escapes.localDate(fields).atTime(Escapes.localTime(fields, nanos));
    }

    @Override
    public Instant toInstant() {
        return Instant.ofEpochSecond(super.getTime() / 1000, nanos);
    }

    public boolean before(Timestamp other) {
        return compareTo(other) < 0;
    }

    public boolean after(Timestamp other) {
        return compareTo(other) > 0;
    }

    public int compareTo(Timestamp other) {
        int order = Long.compare(getTime(), other.getTime());
        return order != 0 ? order : Integer.compare(nanos, other.nanos);
    }

    @Override
    public int compareTo(java.util.Date other) {
        return compareTo(other instanceof Timestamp ? (Timestamp) other : new Timestamp(other.getTime()));
    }

    public boolean equals(Timestamp other) {
        return other != null && compareTo(other) == 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Timestamp && equals((Timestamp) other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }

    @Override
    public String toString() {
        String fraction = Escapes.padded(nanos, DIGITS);
        int end = DIGITS;
        while (end > 1 && fraction.charAt(end - 1) == '0') {
            end--;
        }
        Calendar fields = Escapes.fieldsOf(this);
        return Escapes.date(fields) + ' ' + Escapes.time(fields) + '.' + fraction.substring(0, end);
    }
}
