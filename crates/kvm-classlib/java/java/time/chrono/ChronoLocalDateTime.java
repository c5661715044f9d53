package java.time.chrono;

import static java.kvm.time.Lengths.SECONDS_PER_DAY;
import static java.time.temporal.ChronoField.EPOCH_DAY;
import static java.time.temporal.ChronoUnit.FOREVER;

import java.io.Serializable;
import java.kvm.time.Answers;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.util.Comparator;
import java.util.Objects;

/** A date of some calendar, with a time of day. */
public interface ChronoLocalDateTime<D extends ChronoLocalDate> extends Temporal, TemporalAdjuster,
        Comparable<ChronoLocalDateTime<?>> {
    static Comparator<ChronoLocalDateTime<?>> timeLineOrder() {
        return (Comparator<ChronoLocalDateTime<?>> & Serializable) (one, other) -> Chronologies.order(one, other);
    }

    static ChronoLocalDateTime<?> from(TemporalAccessor temporal) {
        return temporal instanceof ChronoLocalDateTime ? (ChronoLocalDateTime<?>) temporal
                : Chronologies.statedBy(temporal, "ChronoLocalDateTime").localDateTime(temporal);
    }

    default Chronology getChronology() {
        return toLocalDate().getChronology();
    }

    D toLocalDate();

    LocalTime toLocalTime();

    @Override
    default boolean isSupported(TemporalUnit unit) {
        return unit instanceof ChronoUnit ? unit != FOREVER : unit != null && unit.isSupportedBy(this);
    }

    @Override
    default ChronoLocalDateTime<D> with(TemporalAdjuster adjuster) {
        return Chronologies.like(this, adjuster.adjustInto(this));
    }

    @Override
    ChronoLocalDateTime<D> with(TemporalField field, long value);

    @Override
    default ChronoLocalDateTime<D> plus(TemporalAmount amount) {
        return Chronologies.like(this, amount.addTo(this));
    }

    @Override
    ChronoLocalDateTime<D> plus(long amount, TemporalUnit unit);

    @Override
    default ChronoLocalDateTime<D> minus(TemporalAmount amount) {
        return Chronologies.like(this, amount.subtractFrom(this));
    }

    @Override
    default ChronoLocalDateTime<D> minus(long amount, TemporalUnit unit) {
        return Chronologies.like(this, Temporal.super.minus(amount, unit));
    }

    @Override
    default <R> R query(TemporalQuery<R> query) {
        return Answers.timed(this, query, toLocalDate(), toLocalTime(), null);
    }

    @Override
    default Temporal adjustInto(Temporal temporal) {
        return toLocalTime().adjustInto(temporal.with(EPOCH_DAY, toLocalDate().toEpochDay()));
    }

    default String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    ChronoZonedDateTime<D> atZone(ZoneId zone);

    default Instant toInstant(ZoneOffset offset) {
        return Instant.ofEpochSecond(toEpochSecond(offset), toLocalTime().getNano());
    }

    default long toEpochSecond(ZoneOffset offset) {
        return toLocalDate().toEpochDay() * SECONDS_PER_DAY
                + toLocalTime().toSecondOfDay() - Objects.requireNonNull(offset, "offset").getTotalSeconds();
    }

    @Override
    default int compareTo(ChronoLocalDateTime<?> other) {
        int order = toLocalDate().compareTo(other.toLocalDate());
        return order != 0 ? order : toLocalTime().compareTo(other.toLocalTime());
    }

    default boolean isAfter(ChronoLocalDateTime<?> other) {
        return Chronologies.order(this, other) > 0;
    }

    default boolean isBefore(ChronoLocalDateTime<?> other) {
        return Chronologies.order(this, other) < 0;
    }

    default boolean isEqual(ChronoLocalDateTime<?> other) {
        return Chronologies.order(this, other) == 0;
    }

    @Override
    boolean equals(Object other);

    @Override
    int hashCode();

    @Override
    String toString();
}
