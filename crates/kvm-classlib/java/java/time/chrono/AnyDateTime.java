package java.time.chrono;

import static java.time.temporal.ChronoUnit.DAYS;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import java.util.Objects;

/** A date of a program's calendar, with a time of day. */
final class AnyDateTime<D extends ChronoLocalDate> implements ChronoLocalDateTime<D> {
    private final D date;
    private final LocalTime time;

    AnyDateTime(D date, LocalTime time) {
        this.date = date;
        this.time = time;
    }

    static LocalDateTime inIso(ChronoLocalDateTime<?> value) {
        return LocalDate.ofEpochDay(value.toLocalDate().toEpochDay()).atTime(value.toLocalTime());
    }

    private AnyDateTime<D> with(Temporal newDate, LocalTime newTime) {
        return new AnyDateTime<>(Chronologies.<D>date(getChronology(), newDate), newTime);
    }

    private TemporalAccessor partWith(TemporalField field) {
        return field.isTimeBased() ? time : date;
    }

    @Override
    public D toLocalDate() {
        return date;
    }

    @Override
    public LocalTime toLocalTime() {
        return time;
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField ? field.isDateBased() || field.isTimeBased()
                : field != null && field.isSupportedBy(this);
    }

    @Override
    public ValueRange range(TemporalField field) {
        return field instanceof ChronoField ? partWith(field).range(field) : field.rangeRefinedBy(this);
    }

    @Override
    public long getLong(TemporalField field) {
        return field instanceof ChronoField ? partWith(field).getLong(field) : field.getFrom(this);
    }

    @Override
    public ChronoLocalDateTime<D> with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) {
            return Chronologies.like(this, field.adjustInto(this, value));
        }
        return field.isTimeBased() ? with(date, time.with(field, value)) : with(date.with(field, value), time);
    }

    @Override
    public ChronoLocalDateTime<D> plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) {
            return Chronologies.like(this, unit.addTo(this, amount));
        } else if (!unit.isTimeBased()) {
            return with(date.plus(amount, unit), time);
        }
        LocalDateTime moved = LocalDate.EPOCH.atTime(time).plus(amount, unit);
        return with(date.plus(moved.toLocalDate().toEpochDay(), DAYS), moved.toLocalTime());
    }

    @Override
    public long until(Temporal endExclusive, TemporalUnit unit) {
        ChronoLocalDateTime<?> end = getChronology().localDateTime(Objects.requireNonNull(endExclusive,
                "endExclusive"));
        if (!(unit instanceof ChronoUnit)) {
            return unit.between(this, end);
        } else if (unit.isTimeBased()) {
            return inIso(this).until(inIso(end), unit);
        }
        return date.until(end.toLocalTime().isBefore(time) ? end.toLocalDate().minus(1, DAYS) : end.toLocalDate(),
                unit);
    }

    @Override
    public ChronoZonedDateTime<D> atZone(ZoneId zone) {
        return new AnyZonedDateTime<>(getChronology(), inIso(this).atZone(zone));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ChronoLocalDateTime && compareTo((ChronoLocalDateTime<?>) other) == 0;
    }

    @Override
    public int hashCode() {
        return date.hashCode() ^ time.hashCode();
    }

    @Override
    public String toString() {
        return date + "T" + time;
    }
}
