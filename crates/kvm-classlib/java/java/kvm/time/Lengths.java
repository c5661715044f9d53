package java.kvm.time;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;

/** How the units of the ISO calendar divide one another. */
public final class Lengths {
    public static final int SECONDS_PER_MINUTE = 60;
    public static final int SECONDS_PER_HOUR = 3600;
    public static final int SECONDS_PER_DAY = 86_400;
    public static final int NANOS_PER_MICRO = 1000;
    public static final int NANOS_PER_MILLI = 1_000_000;
    public static final long NANOS_PER_SECOND = 1_000_000_000L;
    public static final long NANOS_PER_MINUTE = 60 * NANOS_PER_SECOND;
    public static final long NANOS_PER_HOUR = 60 * NANOS_PER_MINUTE;
    public static final long NANOS_PER_DAY = 24 * NANOS_PER_HOUR;
    /** After four centuries the calendar repeats itself. */
    public static final int DAYS_PER_CYCLE = 146_097;

    private Lengths() {}

    /** The length of a unit up to a day. */
    public static long nanosIn(ChronoUnit unit) {
        return unit.getDuration().toNanos();
    }

    /** How many whole units, of up to a day, are in a span. Its nanoseconds are less than a second either way. */
    public static long count(long seconds, long nanos, TemporalUnit unit) {
        int carry = seconds > 0 && nanos < 0 ? -1 : seconds < 0 && nanos > 0 ? 1 : 0;
        Duration length = unit.getDuration();
        if (length.getNano() == 0) {
            return (seconds + carry) / length.getSeconds();
        }
        return Math.addExact(Math.multiplyExact(seconds + carry, NANOS_PER_SECOND / length.getNano()),
                (nanos - carry * NANOS_PER_SECOND) / length.getNano());
    }

    /** The length of a unit from a month to a millennium, and 0 for any other. */
    public static int monthsIn(ChronoUnit unit) {
        switch (unit) {
            case MONTHS: return 1;
            case YEARS: return 12;
            case DECADES: return 120;
            case CENTURIES: return 1200;
            case MILLENNIA: return 12_000;
            default: return 0;
        }
    }

    /** The length of a unit that a time can be truncated to. */
    public static long truncationStep(TemporalUnit unit) {
        Duration length = unit.getDuration();
        if (length.getSeconds() > SECONDS_PER_DAY) {
            throw new UnsupportedTemporalTypeException("Unit is too large to be used for truncation");
        }
        long nanos = length.toNanos();
        if (NANOS_PER_DAY % nanos != 0) {
            throw new UnsupportedTemporalTypeException("Unit must divide into a standard day without remainder");
        }
        return nanos;
    }
}
