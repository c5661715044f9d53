package java.time.chrono;

import static java.kvm.time.Refusals.unsupported;
import static java.time.temporal.ChronoField.EPOCH_DAY;
import static java.time.temporal.ChronoField.ERA;
import static java.time.temporal.ChronoField.YEAR;
import static java.time.temporal.ChronoUnit.DAYS;

import java.io.Serializable;
import java.kvm.time.Answers;
import java.time.LocalTime;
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
import java.util.Comparator;
import java.util.Objects;

/** A date of some calendar. */
public interface ChronoLocalDate extends Temporal, TemporalAdjuster, Comparable<ChronoLocalDate> {
    static Comparator<ChronoLocalDate> timeLineOrder() {
        return (Comparator<ChronoLocalDate> & Serializable) (one, other) -> Long.compare(one.toEpochDay(),
                other.toEpochDay());
    }

    static ChronoLocalDate from(TemporalAccessor temporal) {
        return temporal instanceof ChronoLocalDate ? (ChronoLocalDate) temporal
                : Chronologies.statedBy(temporal, "ChronoLocalDate").date(temporal);
    }

    Chronology getChronology();

    default Era getEra() {
        return getChronology().eraOf(get(ERA));
    }

    default boolean isLeapYear() {
        return getChronology().isLeapYear(getLong(YEAR));
    }

    int lengthOfMonth();

    default int lengthOfYear() {
        return isLeapYear() ? 366 : 365;
    }

    @Override
    default boolean isSupported(TemporalField field) {
        return field instanceof ChronoField ? field.isDateBased() : field != null && field.isSupportedBy(this);
    }

    @Override
    default boolean isSupported(TemporalUnit unit) {
        return unit instanceof ChronoUnit ? unit.isDateBased() : unit != null && unit.isSupportedBy(this);
    }

    @Override
    default ChronoLocalDate with(TemporalAdjuster adjuster) {
        return Chronologies.date(getChronology(), adjuster.adjustInto(this));
    }

    @Override
    default ChronoLocalDate with(TemporalField field, long value) {
        if (field instanceof ChronoField) {
            throw unsupported(field);
        }
        return Chronologies.date(getChronology(), field.adjustInto(this, value));
    }

    @Override
    default ChronoLocalDate plus(TemporalAmount amount) {
        return Chronologies.date(getChronology(), amount.addTo(this));
    }

    @Override
    default ChronoLocalDate plus(long amount, TemporalUnit unit) {
        if (unit instanceof ChronoUnit) {
            throw unsupported(unit);
        }
        return Chronologies.date(getChronology(), unit.addTo(this, amount));
    }

    @Override
    default ChronoLocalDate minus(TemporalAmount amount) {
        return Chronologies.date(getChronology(), amount.subtractFrom(this));
    }

    @Override
    default ChronoLocalDate minus(long amount, TemporalUnit unit) {
        return Chronologies.date(getChronology(), Temporal.super.minus(amount, unit));
    }

    @Override
    default <R> R query(TemporalQuery<R> query) {
        return Answers.local(this, query, getChronology(), DAYS);
    }

    @Override
    default Temporal adjustInto(Temporal temporal) {
        return temporal.with(EPOCH_DAY, toEpochDay());
    }

    ChronoPeriod until(ChronoLocalDate end);

    default String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    default ChronoLocalDateTime<?> atTime(LocalTime time) {
        return new AnyDateTime<>(this, Objects.requireNonNull(time, "time"));
    }

    default long toEpochDay() {
        return getLong(EPOCH_DAY);
    }

    @Override
    default int compareTo(ChronoLocalDate other) {
        int order = Long.compare(toEpochDay(), other.toEpochDay());
        return order != 0 ? order : getChronology().compareTo(other.getChronology());
    }

    default boolean isAfter(ChronoLocalDate other) {
        return toEpochDay() > other.toEpochDay();
    }

    default boolean isBefore(ChronoLocalDate other) {
        return toEpochDay() < other.toEpochDay();
    }

    default boolean isEqual(ChronoLocalDate other) {
        return toEpochDay() == other.toEpochDay();
    }

    @Override
    boolean equals(Object other);

    @Override
    int hashCode();

    @Override
    String toString();
}
