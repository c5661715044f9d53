package java.time;

import static java.kvm.time.Lengths.NANOS_PER_DAY;
import static java.kvm.time.Lengths.NANOS_PER_HOUR;
import static java.kvm.time.Lengths.NANOS_PER_MICRO;
import static java.kvm.time.Lengths.NANOS_PER_MILLI;
import static java.kvm.time.Lengths.NANOS_PER_MINUTE;
import static java.kvm.time.Lengths.NANOS_PER_SECOND;
import static java.kvm.time.Lengths.SECONDS_PER_DAY;
import static java.kvm.time.Lengths.SECONDS_PER_HOUR;
import static java.kvm.time.Lengths.SECONDS_PER_MINUTE;
import static java.kvm.time.Refusals.cannotObtain;
import static java.kvm.time.Refusals.tooLargeForInt;
import static java.kvm.time.Refusals.unsupported;
import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.MICRO_OF_DAY;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;
import static java.time.temporal.ChronoField.NANO_OF_DAY;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.SECOND_OF_DAY;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;
import static java.time.temporal.ChronoUnit.HOURS;
import static java.time.temporal.ChronoUnit.MINUTES;
import static java.time.temporal.ChronoUnit.NANOS;
import static java.time.temporal.ChronoUnit.SECONDS;

import java.io.Serializable;
import java.kvm.time.Answers;
import java.kvm.time.Lengths;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.util.Objects;

/** A time of day. */
public final class LocalTime implements Temporal, TemporalAdjuster, Comparable<LocalTime>, Serializable {
    public static final LocalTime MIN = new LocalTime(0, 0, 0, 0);
    public static final LocalTime MAX = new LocalTime(23, 59, 59, 999_999_999);
    public static final LocalTime MIDNIGHT = MIN;
    public static final LocalTime NOON = new LocalTime(12, 0, 0, 0);

    private final byte hour;
    private final byte minute;
    private final byte second;
    private final int nano;

    private LocalTime(int hour, int minute, int second, int nano) {
        this.hour = (byte) hour;
        this.minute = (byte) minute;
        this.second = (byte) second;
        this.nano = nano;
    }

    static LocalTime create(int hour, int minute, int second, int nano) {
        return (minute | second | nano) != 0 || hour % 12 != 0 ? new LocalTime(hour, minute, second, nano)
                : hour == 0 ? MIDNIGHT : NOON;
    }

    static LocalTime create(int secondOfDay, int nano) {
        return create(secondOfDay / SECONDS_PER_HOUR, secondOfDay / 60 % 60, secondOfDay % 60, nano);
    }

    public static LocalTime now() {
        return now(Clock.systemDefaultZone());
    }

    public static LocalTime now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static LocalTime now(Clock clock) {
        return ofInstant(Instant.now(clock), clock.getZone());
    }

    public static LocalTime of(int hour, int minute) {
        return of(hour, minute, 0, 0);
    }

    public static LocalTime of(int hour, int minute, int second) {
        return of(hour, minute, second, 0);
    }

    public static LocalTime of(int hour, int minute, int second, int nanoOfSecond) {
        if ((hour | minute | second | nanoOfSecond) < 0 || hour > 23 || minute > 59 || second > 59
                || nanoOfSecond >= NANOS_PER_SECOND) {
            HOUR_OF_DAY.checkValidValue(hour);
            MINUTE_OF_HOUR.checkValidValue(minute);
            SECOND_OF_MINUTE.checkValidValue(second);
            NANO_OF_SECOND.checkValidValue(nanoOfSecond);
        }
        return create(hour, minute, second, nanoOfSecond);
    }

    public static LocalTime ofInstant(Instant instant, ZoneId zone) {
        return create(Math.floorMod(instant.getEpochSecond() + ZoneId.offsetAt(instant, zone).getTotalSeconds(),
                SECONDS_PER_DAY), instant.getNano());
    }

    public static LocalTime ofSecondOfDay(long secondOfDay) {
        return create(SECOND_OF_DAY.checkValidIntValue(secondOfDay), 0);
    }

    public static LocalTime ofNanoOfDay(long nanoOfDay) {
        return create((int) (NANO_OF_DAY.checkValidValue(nanoOfDay) / NANOS_PER_SECOND),
                (int) (nanoOfDay % NANOS_PER_SECOND));
    }

    public static LocalTime from(TemporalAccessor temporal) {
        LocalTime time = Objects.requireNonNull(temporal, "temporal").query(TemporalQueries.localTime());
        if (time == null) {
            throw cannotObtain("LocalTime", temporal, null);
        }
        return time;
    }

    public static LocalTime parse(CharSequence text) {
        LocalTime usual = IsoText.readTime(Objects.requireNonNull(text, "text"), 0, text.length());
        return usual != null ? usual : parse(text, DateTimeFormatter.ISO_LOCAL_TIME);
    }

    public static LocalTime parse(CharSequence text, DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").parse(text, LocalTime::from);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField ? field.isTimeBased() : field != null && field.isSupportedBy(this);
    }

    @Override
    public boolean isSupported(TemporalUnit unit) {
        return unit instanceof ChronoUnit ? unit.isTimeBased() : unit != null && unit.isSupportedBy(this);
    }

    @Override
    public int get(TemporalField field) {
        if (field == NANO_OF_DAY || field == MICRO_OF_DAY) {
            throw tooLargeForInt(field);
        }
        return field instanceof ChronoField ? (int) getLong(field) : Temporal.super.get(field);
    }

    @Override
    public long getLong(TemporalField field) {
        if (!(field instanceof ChronoField)) {
            return field.getFrom(this);
        }
        switch ((ChronoField) field) {
            case NANO_OF_SECOND: return nano;
            case NANO_OF_DAY: return toNanoOfDay();
            case MICRO_OF_SECOND: return nano / NANOS_PER_MICRO;
            case MICRO_OF_DAY: return toNanoOfDay() / NANOS_PER_MICRO;
            case MILLI_OF_SECOND: return nano / NANOS_PER_MILLI;
            case MILLI_OF_DAY: return toNanoOfDay() / NANOS_PER_MILLI;
            case SECOND_OF_MINUTE: return second;
            case SECOND_OF_DAY: return toSecondOfDay();
            case MINUTE_OF_HOUR: return minute;
            case MINUTE_OF_DAY: return hour * 60 + minute;
            case HOUR_OF_AMPM: return hour % 12;
            case CLOCK_HOUR_OF_AMPM: return (hour + 11) % 12 + 1;
            case HOUR_OF_DAY: return hour;
            case CLOCK_HOUR_OF_DAY: return hour == 0 ? 24 : hour;
            case AMPM_OF_DAY: return hour / 12;
            default: throw unsupported(field);
        }
    }

    public int getHour() {
        return hour;
    }

    public int getMinute() {
        return minute;
    }

    public int getSecond() {
        return second;
    }

    public int getNano() {
        return nano;
    }

    @Override
    public LocalTime with(TemporalAdjuster adjuster) {
        return (LocalTime) (adjuster instanceof LocalTime ? adjuster : adjuster.adjustInto(this));
    }

    @Override
    public LocalTime with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) {
            return field.adjustInto(this, value);
        }
        ((ChronoField) field).checkValidValue(value);
        switch ((ChronoField) field) {
            case NANO_OF_SECOND:
            case MICRO_OF_SECOND:
            case MILLI_OF_SECOND: return withNano((int) value * field.getBaseUnit().getDuration().getNano());
            case NANO_OF_DAY:
            case MICRO_OF_DAY:
            case MILLI_OF_DAY: return ofNanoOfDay(value * field.getBaseUnit().getDuration().getNano());
            case CLOCK_HOUR_OF_AMPM: return plusHours(value % 12 - hour % 12);
            default: return plus(value - getLong(field), field.getBaseUnit());
        }
    }

    public LocalTime withHour(int hour) {
        return of(hour, minute, second, nano);
    }

    public LocalTime withMinute(int minute) {
        return of(hour, minute, second, nano);
    }

    public LocalTime withSecond(int second) {
        return of(hour, minute, second, nano);
    }

    public LocalTime withNano(int nano) {
        return of(hour, minute, second, nano);
    }

    public LocalTime truncatedTo(TemporalUnit unit) {
        return plusNanos(-(toNanoOfDay() % Lengths.truncationStep(unit)));
    }

    private static long nanosIn(TemporalUnit unit) {
        if (!unit.isTimeBased()) {
            throw unsupported(unit);
        }
        return Lengths.nanosIn((ChronoUnit) unit);
    }

    private LocalTime plus(long amount, long nanosEach) {
        long nanos = amount % (NANOS_PER_DAY / nanosEach) * nanosEach;
        return nanos == 0 ? this : ofNanoOfDay((toNanoOfDay() + nanos + NANOS_PER_DAY) % NANOS_PER_DAY);
    }

    @Override
    public LocalTime plus(long amount, TemporalUnit unit) {
        return unit instanceof ChronoUnit ? plus(amount, nanosIn(unit)) : unit.addTo(this, amount);
    }

    public LocalTime plusHours(long hours) {
        return plus(hours, NANOS_PER_HOUR);
    }

    public LocalTime plusMinutes(long minutes) {
        return plus(minutes, NANOS_PER_MINUTE);
    }

    public LocalTime plusSeconds(long seconds) {
        return plus(seconds, NANOS_PER_SECOND);
    }

    public LocalTime plusNanos(long nanos) {
        return plus(nanos, 1);
    }

    @Override
    public LocalTime plus(TemporalAmount amount) {
        return (LocalTime) Objects.requireNonNull(amount, "amountToAdd").addTo(this);
    }

    @Override
    public LocalTime minus(TemporalAmount amount) {
        return (LocalTime) Objects.requireNonNull(amount, "amountToSubtract").subtractFrom(this);
    }

    @Override
    public LocalTime minus(long amount, TemporalUnit unit) {
        return amount == Long.MIN_VALUE ? plus(Long.MAX_VALUE, unit).plus(1, unit) : plus(-amount, unit);
    }

    public LocalTime minusHours(long hours) {
        return minus(hours, HOURS);
    }

    public LocalTime minusMinutes(long minutes) {
        return minus(minutes, MINUTES);
    }

    public LocalTime minusSeconds(long seconds) {
        return minus(seconds, SECONDS);
    }

    public LocalTime minusNanos(long nanos) {
        return minus(nanos, NANOS);
    }

    @Override
    public <R> R query(TemporalQuery<R> query) {
        return Answers.timed(this, query, null, this, null);
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(NANO_OF_DAY, toNanoOfDay());
    }

    @Override
    public long until(Temporal endExclusive, TemporalUnit unit) {
        LocalTime end = from(endExclusive);
        return unit instanceof ChronoUnit ? inUnit(end.toNanoOfDay() - toNanoOfDay(), unit) : unit.between(this, end);
    }

    static long inUnit(long nanos, TemporalUnit unit) {
        return nanos / nanosIn(unit);
    }

    public String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    public LocalDateTime atDate(LocalDate date) {
        return LocalDateTime.of(date, this);
    }

    public OffsetTime atOffset(ZoneOffset offset) {
        return OffsetTime.of(this, offset);
    }

    public int toSecondOfDay() {
        return hour * SECONDS_PER_HOUR + minute * SECONDS_PER_MINUTE + second;
    }

    public long toNanoOfDay() {
        return toSecondOfDay() * NANOS_PER_SECOND + nano;
    }

    public long toEpochSecond(LocalDate date, ZoneOffset offset) {
        return Objects.requireNonNull(date, "date").toEpochSecond(this, offset);
    }

    @Override
    public int compareTo(LocalTime other) {
        return Long.compare(toNanoOfDay(), other.toNanoOfDay());
    }

    public boolean isAfter(LocalTime other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(LocalTime other) {
        return compareTo(other) < 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LocalTime && compareTo((LocalTime) other) == 0;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(toNanoOfDay());
    }

    StringBuilder appendTo(StringBuilder out) {
        return IsoText.time(out, toSecondOfDay(), nano, false);
    }

    @Override
    public String toString() {
        return appendTo(new StringBuilder()).toString();
    }
}
