package java.util.concurrent;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Objects;

/** A unit of duration. Conversions round towards zero, and saturate. */
public enum TimeUnit {
    NANOSECONDS(1L),
    MICROSECONDS(1_000L),
    MILLISECONDS(1_000_000L),
    SECONDS(1_000_000_000L),
    MINUTES(60_000_000_000L),
    HOURS(3_600_000_000_000L),
    DAYS(86_400_000_000_000L);

    private final long nanos;

    TimeUnit(long nanos) {
        this.nanos = nanos;
    }

    public long convert(long duration, TimeUnit unit) {
        if (unit.nanos <= nanos) {
            return duration / (nanos / unit.nanos);
        }
        long ratio = unit.nanos / nanos;
        long most = Long.MAX_VALUE / ratio;
        return duration > most ? Long.MAX_VALUE : duration < -most ? Long.MIN_VALUE : duration * ratio;
    }

    public long convert(Duration duration) {
        long seconds = duration.getSeconds();
        long part = duration.getNano();
        if (seconds < 0 && part > 0) {
            seconds++;
            part -= SECONDS.nanos;
        }
        // Both parts now have one sign.
        long sum = convert(seconds, SECONDS) + part / nanos;
        return seconds > 0 && sum < 0 ? Long.MAX_VALUE : seconds < 0 && sum > 0 ? Long.MIN_VALUE : sum;
    }

    public ChronoUnit toChronoUnit() {
        return new ChronoUnit[] {ChronoUnit.NANOS, ChronoUnit.MICROS, ChronoUnit.MILLIS, ChronoUnit.SECONDS,
                ChronoUnit.MINUTES, ChronoUnit.HOURS, ChronoUnit.DAYS}[ordinal()];
    }

    public static TimeUnit of(ChronoUnit chronoUnit) {
        Objects.requireNonNull(chronoUnit, "chronoUnit");
        for (TimeUnit unit : values()) {
            if (unit.toChronoUnit() == chronoUnit) {
                return unit;
            }
        }
        throw new IllegalArgumentException("No TimeUnit equivalent for " + chronoUnit);
    }

    public long toNanos(long duration) {
        return NANOSECONDS.convert(duration, this);
    }

    public long toMicros(long duration) {
        return MICROSECONDS.convert(duration, this);
    }

    public long toMillis(long duration) {
        return MILLISECONDS.convert(duration, this);
    }

    public long toSeconds(long duration) {
        return SECONDS.convert(duration, this);
    }

    public long toMinutes(long duration) {
        return MINUTES.convert(duration, this);
    }

    public long toHours(long duration) {
        return HOURS.convert(duration, this);
    }

    public long toDays(long duration) {
        return DAYS.convert(duration, this);
    }

    /** Rounded up, since a wait of zero never ends. */
    private long wholeMillis(long duration) {
        return nanos < MILLISECONDS.nanos ? toMillis(duration - 1) + 1 : toMillis(duration);
    }

    public void sleep(long duration) throws InterruptedException {
        if (duration > 0) {
            Thread.sleep(wholeMillis(duration));
        }
    }

    public void timedJoin(Thread thread, long duration) throws InterruptedException {
        if (duration > 0) {
            thread.join(wholeMillis(duration));
        }
    }

    public void timedWait(Object monitor, long duration) throws InterruptedException {
        if (duration > 0) {
            monitor.wait(wholeMillis(duration));
        }
    }
}
