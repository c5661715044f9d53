package java.time;

import static java.kvm.time.Lengths.NANOS_PER_MILLI;
import static java.kvm.time.Lengths.NANOS_PER_SECOND;
import static java.kvm.time.Lengths.SECONDS_PER_DAY;
import static java.kvm.time.Refusals.cannotObtain;
import static java.kvm.time.Refusals.unsupported;
import static java.time.temporal.ChronoField.INSTANT_SECONDS;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.MILLIS;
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
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.util.Objects;

/** A point on the time line. */
public final class Instant implements Temporal, TemporalAdjuster, Comparable<Instant>, Serializable {
    private static final long FIRST_SECOND = -31_557_014_167_219_200L;
    private static final long LAST_SECOND = 31_556_889_864_403_199L;

    public static final Instant EPOCH = new Instant(0, 0);
    public static final Instant MIN = new Instant(FIRST_SECOND, 0);
    public static final Instant MAX = new Instant(LAST_SECOND, 999_999_999);

    private final long seconds;
    private final int nanos;

    private Instant(long seconds, int nanos) {
        this.seconds = seconds;
        this.nanos = nanos;
    }

    private static Instant create(long seconds, int nanos) {
        if (seconds < FIRST_SECOND || seconds > LAST_SECOND) {
            throw new DateTimeException("Instant exceeds minimum or maximum instant");
        }
        return (seconds | nanos) == 0 ? EPOCH : new Instant(seconds, nanos);
    }

    public static Instant now() {
        return ofEpochSecond(0, currentTimeNanos());
    }

    private static native long currentTimeNanos();

    public static Instant now(Clock clock) {
        return Objects.requireNonNull(clock, "clock").instant();
    }

    public static Instant ofEpochSecond(long epochSecond) {
        return create(epochSecond, 0);
    }

    public static Instant ofEpochSecond(long epochSecond, long nanoAdjustment) {
        if (nanoAdjustment >= 0 && nanoAdjustment < NANOS_PER_SECOND) {
            return create(epochSecond, (int) nanoAdjustment);
        }
        return create(Math.addExact(epochSecond, Math.floorDiv(nanoAdjustment, NANOS_PER_SECOND)),
                (int) Math.floorMod(nanoAdjustment, NANOS_PER_SECOND));
    }

    public static Instant ofEpochMilli(long epochMilli) {
        return create(Math.floorDiv(epochMilli, 1000L), Math.floorMod(epochMilli, 1000) * NANOS_PER_MILLI);
    }

    public static Instant from(TemporalAccessor temporal) {
        if (Objects.requireNonNull(temporal, "temporal") instanceof Instant) {
            return (Instant) temporal;
        }
        try {
            return ofEpochSecond(temporal.getLong(INSTANT_SECONDS), temporal.get(NANO_OF_SECOND));
        } catch (DateTimeException cause) {
            throw cannotObtain("Instant", temporal, cause);
        }
    }

    public static Instant parse(CharSequence text) {
        Instant usual = IsoText.readInstant(Objects.requireNonNull(text, "text"));
        return usual != null ? usual : DateTimeFormatter.ISO_INSTANT.parse(text, Instant::from);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField ? field == INSTANT_SECONDS || field.getRangeUnit() == SECONDS
                : field != null && field.isSupportedBy(this);
    }

    @Override
    public boolean isSupported(TemporalUnit unit) {
        return unit instanceof ChronoUnit ? unit.isTimeBased() || unit == DAYS
                : unit != null && unit.isSupportedBy(this);
    }

    @Override
    public int get(TemporalField field) {
        if (field == INSTANT_SECONDS) {
            throw unsupported(field);
        }
        return range(field).checkValidIntValue(getLong(field), field);
    }

    @Override
    public long getLong(TemporalField field) {
        if (!(field instanceof ChronoField)) {
            return field.getFrom(this);
        } else if (!isSupported(field)) {
            throw unsupported(field);
        }
        return field == INSTANT_SECONDS ? seconds : nanos / field.getBaseUnit().getDuration().getNano();
    }

    public long getEpochSecond() {
        return seconds;
    }

    public int getNano() {
        return nanos;
    }

    @Override
    public Instant with(TemporalAdjuster adjuster) {
        return (Instant) adjuster.adjustInto(this);
    }

    @Override
    public Instant with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) {
            return field.adjustInto(this, value);
        }
        ((ChronoField) field).checkValidValue(value);
        if (!isSupported(field)) {
            throw unsupported(field);
        }
        return field == INSTANT_SECONDS ? create(value, nanos)
                : create(seconds, (int) value * field.getBaseUnit().getDuration().getNano());
    }

    public Instant truncatedTo(TemporalUnit unit) {
        return plusNanos(-Math.floorMod(seconds % SECONDS_PER_DAY * NANOS_PER_SECOND + nanos,
                Lengths.truncationStep(unit)));
    }

    private Instant plus(long moreSeconds, long moreNanos) {
        if ((moreSeconds | moreNanos) == 0) {
            return this;
        }
        return ofEpochSecond(Math.addExact(Math.addExact(seconds, moreSeconds), moreNanos / NANOS_PER_SECOND),
                nanos + moreNanos % NANOS_PER_SECOND);
    }

    @Override
    public Instant plus(TemporalAmount amount) {
        return (Instant) amount.addTo(this);
    }

    @Override
    public Instant plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) {
            return unit.addTo(this, amount);
        } else if (!isSupported(unit)) {
            throw unsupported(unit);
        }
        Duration length = unit.getDuration();
        if (length.getNano() == 0) {
            return plusSeconds(Math.multiplyExact(amount, length.getSeconds()));
        }
        long perSecond = NANOS_PER_SECOND / length.getNano();
        return plus(amount / perSecond, amount % perSecond * length.getNano());
    }

    public Instant plusSeconds(long seconds) {
        return plus(seconds, 0);
    }

    public Instant plusMillis(long millis) {
        return plus(millis / 1000, millis % 1000 * NANOS_PER_MILLI);
    }

    public Instant plusNanos(long nanos) {
        return plus(0, nanos);
    }

    @Override
    public Instant minus(TemporalAmount amount) {
        return (Instant) amount.subtractFrom(this);
    }

    @Override
    public Instant minus(long amount, TemporalUnit unit) {
        return (Instant) Temporal.super.minus(amount, unit);
    }

    public Instant minusSeconds(long seconds) {
        return minus(seconds, SECONDS);
    }

    public Instant minusMillis(long millis) {
        return minus(millis, MILLIS);
    }

    public Instant minusNanos(long nanos) {
        return minus(nanos, NANOS);
    }

    @Override
    public <R> R query(TemporalQuery<R> query) {
        return Answers.local(this, query, null, NANOS);
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(INSTANT_SECONDS, seconds).with(NANO_OF_SECOND, nanos);
    }

    @Override
    public long until(Temporal endExclusive, TemporalUnit unit) {
        Instant end = from(endExclusive);
        if (!(unit instanceof ChronoUnit)) {
            return unit.between(this, end);
        } else if (!isSupported(unit)) {
            throw unsupported(unit);
        }
        return Lengths.count(end.seconds - seconds, end.nanos - nanos, unit);
    }

    public Duration until(Instant endExclusive) {
        return Duration.ofSeconds(Objects.requireNonNull(endExclusive, "endExclusive").seconds - seconds,
                endExclusive.nanos - nanos);
    }

    public OffsetDateTime atOffset(ZoneOffset offset) {
        return OffsetDateTime.ofInstant(this, offset);
    }

    public ZonedDateTime atZone(ZoneId zone) {
        return ZonedDateTime.ofInstant(this, zone);
    }

    public long toEpochMilli() {
        // Borrowing a second keeps the product in range for the earliest instants that fit.
        int borrowed = seconds < 0 && nanos > 0 ? 1 : 0;
        return Math.addExact(Math.multiplyExact(seconds + borrowed, 1000L), nanos / NANOS_PER_MILLI - borrowed * 1000L);
    }

    @Override
    public int compareTo(Instant other) {
        return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos;
    }

    public boolean isAfter(Instant other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(Instant other) {
        return compareTo(other) < 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Instant && seconds == ((Instant) other).seconds && nanos == ((Instant) other).nanos;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(seconds) + 51 * nanos;
    }

    @Override
    public String toString() {
        long date = IsoDays.split(Math.floorDiv(seconds, SECONDS_PER_DAY));
        StringBuilder out = IsoText.date(new StringBuilder(30), IsoDays.year(date), IsoDays.month(date),
                IsoDays.day(date));
        return IsoText.time(out.append('T'), Math.floorMod(seconds, SECONDS_PER_DAY), nanos, true).append('Z')
                .toString();
    }
}
