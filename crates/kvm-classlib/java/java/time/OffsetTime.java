package java.time;

import static java.kvm.time.Lengths.NANOS_PER_SECOND;
import static java.kvm.time.Refusals.cannotObtain;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;
import static java.time.temporal.ChronoUnit.HOURS;
import static java.time.temporal.ChronoUnit.MINUTES;
import static java.time.temporal.ChronoUnit.NANOS;
import static java.time.temporal.ChronoUnit.SECONDS;

import java.io.Serializable;
import java.kvm.time.Answers;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.util.Objects;

/** A time of day with an offset from UTC. */
public final class OffsetTime implements Temporal, TemporalAdjuster, Comparable<OffsetTime>, Serializable {
    public static final OffsetTime MIN = new OffsetTime(LocalTime.MIN, ZoneOffset.MAX);
    public static final OffsetTime MAX = new OffsetTime(LocalTime.MAX, ZoneOffset.MIN);

    private final LocalTime time;
    private final ZoneOffset offset;

    private OffsetTime(LocalTime time, ZoneOffset offset) {
        this.time = time;
        this.offset = offset;
    }

    public static OffsetTime now() {
        return now(Clock.systemDefaultZone());
    }

    public static OffsetTime now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static OffsetTime now(Clock clock) {
        return ofInstant(Instant.now(clock), clock.getZone());
    }

    public static OffsetTime of(LocalTime time, ZoneOffset offset) {
        return new OffsetTime(Objects.requireNonNull(time, "time"), Objects.requireNonNull(offset, "offset"));
    }

    public static OffsetTime of(int hour, int minute, int second, int nanoOfSecond, ZoneOffset offset) {
        return of(LocalTime.of(hour, minute, second, nanoOfSecond), offset);
    }

    public static OffsetTime ofInstant(Instant instant, ZoneId zone) {
        ZoneOffset offset = ZoneId.offsetAt(instant, zone);
        return new OffsetTime(LocalTime.ofInstant(instant, offset), offset);
    }

    public static OffsetTime from(TemporalAccessor temporal) {
        try {
            return new OffsetTime(LocalTime.from(temporal), ZoneOffset.from(temporal));
        } catch (DateTimeException cause) {
            throw cannotObtain("OffsetTime", temporal, cause);
        }
    }

    public static OffsetTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_OFFSET_TIME);
    }

    public static OffsetTime parse(CharSequence text, DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").parse(text, OffsetTime::from);
    }

    private OffsetTime withLocal(LocalTime other) {
        return other == time ? this : new OffsetTime(other, offset);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField ? field.isTimeBased() || field == OFFSET_SECONDS
                : field != null && field.isSupportedBy(this);
    }

    @Override
    public boolean isSupported(TemporalUnit unit) {
        return unit instanceof ChronoUnit ? unit.isTimeBased() : unit != null && unit.isSupportedBy(this);
    }

    @Override
    public long getLong(TemporalField field) {
        return !(field instanceof ChronoField) ? field.getFrom(this)
                : field == OFFSET_SECONDS ? offset.getTotalSeconds() : time.getLong(field);
    }

    public ZoneOffset getOffset() {
        return offset;
    }

    public OffsetTime withOffsetSameLocal(ZoneOffset other) {
        return of(time, other);
    }

    public OffsetTime withOffsetSameInstant(ZoneOffset other) {
        return of(time.plusSeconds(other.getTotalSeconds() - offset.getTotalSeconds()), other);
    }

    public LocalTime toLocalTime() {
        return time;
    }

    public int getHour() {
        return time.getHour();
    }

    public int getMinute() {
        return time.getMinute();
    }

    public int getSecond() {
        return time.getSecond();
    }

    public int getNano() {
        return time.getNano();
    }

    @Override
    public OffsetTime with(TemporalAdjuster adjuster) {
        return (OffsetTime) adjuster.adjustInto(this);
    }

    @Override
    public OffsetTime with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) {
            return field.adjustInto(this, value);
        }
        return field == OFFSET_SECONDS ? of(time, ZoneOffset.ofTotalSeconds(OFFSET_SECONDS.checkValidIntValue(value)))
                : withLocal(time.with(field, value));
    }

    public OffsetTime withHour(int hour) {
        return withLocal(time.withHour(hour));
    }

    public OffsetTime withMinute(int minute) {
        return withLocal(time.withMinute(minute));
    }

    public OffsetTime withSecond(int second) {
        return withLocal(time.withSecond(second));
    }

    public OffsetTime withNano(int nano) {
        return withLocal(time.withNano(nano));
    }

    public OffsetTime truncatedTo(TemporalUnit unit) {
        return withLocal(time.truncatedTo(unit));
    }

    @Override
    public OffsetTime plus(long amount, TemporalUnit unit) {
        return unit instanceof ChronoUnit ? withLocal(time.plus(amount, unit)) : unit.addTo(this, amount);
    }

    public OffsetTime plusHours(long hours) {
        return withLocal(time.plusHours(hours));
    }

    public OffsetTime plusMinutes(long minutes) {
        return withLocal(time.plusMinutes(minutes));
    }

    public OffsetTime plusSeconds(long seconds) {
        return withLocal(time.plusSeconds(seconds));
    }

    public OffsetTime plusNanos(long nanos) {
        return withLocal(time.plusNanos(nanos));
    }

    @Override
    public OffsetTime plus(TemporalAmount amount) {
        return (OffsetTime) Objects.requireNonNull(amount, "amountToAdd").addTo(this);
    }

    @Override
    public OffsetTime minus(TemporalAmount amount) {
        return (OffsetTime) Objects.requireNonNull(amount, "amountToSubtract").subtractFrom(this);
    }

    @Override
    public OffsetTime minus(long amount, TemporalUnit unit) {
        return amount == Long.MIN_VALUE ? plus(Long.MAX_VALUE, unit).plus(1, unit) : plus(-amount, unit);
    }

    public OffsetTime minusHours(long hours) {
        return minus(hours, HOURS);
    }

    public OffsetTime minusMinutes(long minutes) {
        return minus(minutes, MINUTES);
    }

    public OffsetTime minusSeconds(long seconds) {
        return minus(seconds, SECONDS);
    }

    public OffsetTime minusNanos(long nanos) {
        return minus(nanos, NANOS);
    }

    @Override
    public <R> R query(TemporalQuery<R> query) {
        return Answers.timed(this, query, null, time, null);
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return offset.adjustInto(time.adjustInto(temporal));
    }

    @Override
    public long until(Temporal endExclusive, TemporalUnit unit) {
        OffsetTime end = from(endExclusive);
        return unit instanceof ChronoUnit ? LocalTime.inUnit(end.nanosInUtc() - nanosInUtc(), unit)
                : unit.between(this, end);
    }

    public String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    public OffsetDateTime atDate(LocalDate date) {
        return OffsetDateTime.of(date, time, offset);
    }

    private long nanosInUtc() {
        return time.toNanoOfDay() - offset.getTotalSeconds() * NANOS_PER_SECOND;
    }

    public long toEpochSecond(LocalDate date) {
        return time.toEpochSecond(date, offset);
    }

    @Override
    public int compareTo(OffsetTime other) {
        return isEqual(other) ? time.compareTo(other.time) : isAfter(other) ? 1 : -1;
    }

    public boolean isAfter(OffsetTime other) {
        return nanosInUtc() > other.nanosInUtc();
    }

    public boolean isBefore(OffsetTime other) {
        return nanosInUtc() < other.nanosInUtc();
    }

    public boolean isEqual(OffsetTime other) {
        return nanosInUtc() == other.nanosInUtc();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof OffsetTime && compareTo((OffsetTime) other) == 0;
    }

    @Override
    public int hashCode() {
        return time.hashCode() ^ offset.hashCode();
    }

    @Override
    public String toString() {
        return time.appendTo(new StringBuilder()).append(offset.getId()).toString();
    }
}
