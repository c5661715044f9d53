package java.time.temporal;

import java.time.Duration;

public enum ChronoUnit implements TemporalUnit {
    NANOS("Nanos", 0, 1),
    MICROS("Micros", 0, 1000),
    MILLIS("Millis", 0, 1_000_000),
    SECONDS("Seconds", 1, 0),
    MINUTES("Minutes", 60, 0),
    HOURS("Hours", 3600, 0),
    HALF_DAYS("HalfDays", 43_200, 0),
    DAYS("Days", 86_400, 0),
    WEEKS("Weeks", 7 * 86_400, 0),
    MONTHS("Months", 31_556_952 / 12, 0),
    YEARS("Years", 31_556_952, 0),
    DECADES("Decades", 31_556_952L * 10, 0),
    CENTURIES("Centuries", 31_556_952L * 100, 0),
    MILLENNIA("Millennia", 31_556_952L * 1000, 0),
    ERAS("Eras", 31_556_952L * 1_000_000_000, 0),
    FOREVER("Forever", Long.MAX_VALUE, 999_999_999);

    private final String title;
    private final Duration duration;

    ChronoUnit(String title, long seconds, int nanos) {
        this.title = title;
        duration = Duration.ofSeconds(seconds, nanos);
    }

    @Override
    public Duration getDuration() {
        return duration;
    }

    @Override
    public boolean isDurationEstimated() {
        return !isTimeBased();
    }

    @Override
    public boolean isDateBased() {
        return !isTimeBased() && this != FOREVER;
    }

    @Override
    public boolean isTimeBased() {
        return ordinal() < DAYS.ordinal();
    }

    @Override
    public boolean isSupportedBy(Temporal temporal) {
        return temporal.isSupported(this);
    }

    @Override
    @SuppressWarnings("unchecked")
    public <R extends Temporal> R addTo(R temporal, long amount) {
        return (R) temporal.plus(amount, this);
    }

    @Override
    public long between(Temporal start, Temporal end) {
        return start.until(end, this);
    }

    @Override
    public String toString() {
        return title;
    }
}
