package java.time.chrono;

import static java.kvm.time.Refusals.tooLargeForInt;
import static java.time.temporal.ChronoField.INSTANT_SECONDS;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;
import static java.time.temporal.ChronoUnit.FOREVER;

import java.io.Serializable;
import java.kvm.time.Answers;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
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
import java.time.temporal.ValueRange;
import java.util.Comparator;
import java.util.Objects;

/** A date of some calendar, with a time in a zone. */
public interface ChronoZonedDateTime<D extends ChronoLocalDate> extends Temporal, Comparable<ChronoZonedDateTime<?>> {
    static Comparator<ChronoZonedDateTime<?>> timeLineOrder() {
        return (Comparator<ChronoZonedDateTime<?>> & Serializable) (one, other) -> Chronologies.order(one, other);
    }

    static ChronoZonedDateTime<?> from(TemporalAccessor temporal) {
        return temporal instanceof ChronoZonedDateTime ? (ChronoZonedDateTime<?>) temporal
                : Chronologies.statedBy(temporal, "ChronoZonedDateTime").zonedDateTime(temporal);
    }

    @Override
    default ValueRange range(TemporalField field) {
        if (!(field instanceof ChronoField)) {
            return field.rangeRefinedBy(this);
        }
        return field == INSTANT_SECONDS || field == OFFSET_SECONDS ? field.range() : toLocalDateTime().range(field);
    }

    @Override
    default int get(TemporalField field) {
        if (field == INSTANT_SECONDS) {
            throw tooLargeForInt(field);
        }
        return field instanceof ChronoField && field != OFFSET_SECONDS ? toLocalDateTime().get(field)
                : Temporal.super.get(field);
    }

    @Override
    default long getLong(TemporalField field) {
        if (!(field instanceof ChronoField)) {
            return field.getFrom(this);
        }
        return field == INSTANT_SECONDS ? toEpochSecond() : field == OFFSET_SECONDS ? getOffset().getTotalSeconds()
                : toLocalDateTime().getLong(field);
    }

    default D toLocalDate() {
        return toLocalDateTime().toLocalDate();
    }

    default LocalTime toLocalTime() {
        return toLocalDateTime().toLocalTime();
    }

    ChronoLocalDateTime<D> toLocalDateTime();

    default Chronology getChronology() {
        return toLocalDate().getChronology();
    }

    ZoneOffset getOffset();

    ZoneId getZone();

    ChronoZonedDateTime<D> withEarlierOffsetAtOverlap();
    ChronoZonedDateTime<D> withLaterOffsetAtOverlap();
    ChronoZonedDateTime<D> withZoneSameLocal(ZoneId zone);
    ChronoZonedDateTime<D> withZoneSameInstant(ZoneId zone);

    @Override
    default boolean isSupported(TemporalUnit unit) {
        return unit instanceof ChronoUnit ? unit != FOREVER : unit != null && unit.isSupportedBy(this);
    }

    @Override
    default ChronoZonedDateTime<D> with(TemporalAdjuster adjuster) {
        return Chronologies.like(this, adjuster.adjustInto(this));
    }

    @Override
    ChronoZonedDateTime<D> with(TemporalField field, long value);

    @Override
    default ChronoZonedDateTime<D> plus(TemporalAmount amount) {
        return Chronologies.like(this, amount.addTo(this));
    }

    @Override
    ChronoZonedDateTime<D> plus(long amount, TemporalUnit unit);

    @Override
    default ChronoZonedDateTime<D> minus(TemporalAmount amount) {
        return Chronologies.like(this, amount.subtractFrom(this));
    }

    @Override
    default ChronoZonedDateTime<D> minus(long amount, TemporalUnit unit) {
        return Chronologies.like(this, Temporal.super.minus(amount, unit));
    }

    @Override
    default <R> R query(TemporalQuery<R> query) {
        return Answers.timed(this, query, toLocalDate(), toLocalTime(), getZone());
    }

    default String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    default Instant toInstant() {
        return Instant.ofEpochSecond(toEpochSecond(), toLocalTime().getNano());
    }

    default long toEpochSecond() {
        return toLocalDateTime().toEpochSecond(getOffset());
    }

    @Override
    default int compareTo(ChronoZonedDateTime<?> other) {
        int order = Long.compare(toEpochSecond(), other.toEpochSecond());
        order = order != 0 ? order : toLocalTime().getNano() - other.toLocalTime().getNano();
        order = order != 0 ? order : toLocalDateTime().compareTo(other.toLocalDateTime());
        return order != 0 ? order : getZone().getId().compareTo(other.getZone().getId());
    }

    default boolean isBefore(ChronoZonedDateTime<?> other) {
        return Chronologies.order(this, other) < 0;
    }

    default boolean isAfter(ChronoZonedDateTime<?> other) {
        return Chronologies.order(this, other) > 0;
    }

    default boolean isEqual(ChronoZonedDateTime<?> other) {
        return Chronologies.order(this, other) == 0;
    }

    @Override
    boolean equals(Object other);

    @Override
    int hashCode();

    @Override
    String toString();
}
