package java.time.chrono;

import static java.time.temporal.ChronoField.INSTANT_SECONDS;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.util.Objects;

/** A zoned time whose date is seen through a program's calendar. */
final class AnyZonedDateTime<D extends ChronoLocalDate> implements ChronoZonedDateTime<D> {
    private final ZonedDateTime iso;
    private final ChronoLocalDateTime<D> local;

    AnyZonedDateTime(Chronology chronology, ZonedDateTime iso) {
        this.iso = iso;
        local = new AnyDateTime<>(Chronologies.<D>date(chronology, chronology.date(iso)), iso.toLocalTime());
    }

    private ChronoZonedDateTime<D> at(ZonedDateTime other) {
        return new AnyZonedDateTime<>(getChronology(), other);
    }

    private ChronoZonedDateTime<D> at(ChronoLocalDateTime<D> other) {
        return at(iso.with(AnyDateTime.inIso(other)));
    }

    @Override
    public ChronoLocalDateTime<D> toLocalDateTime() {
        return local;
    }

    @Override
    public ZoneOffset getOffset() {
        return iso.getOffset();
    }

    @Override
    public ZoneId getZone() {
        return iso.getZone();
    }

    @Override
    public ChronoZonedDateTime<D> withEarlierOffsetAtOverlap() {
        return at(iso.withEarlierOffsetAtOverlap());
    }

    @Override
    public ChronoZonedDateTime<D> withLaterOffsetAtOverlap() {
        return at(iso.withLaterOffsetAtOverlap());
    }

    @Override
    public ChronoZonedDateTime<D> withZoneSameLocal(ZoneId zone) {
        return at(iso.withZoneSameLocal(zone));
    }

    @Override
    public ChronoZonedDateTime<D> withZoneSameInstant(ZoneId zone) {
        return at(iso.withZoneSameInstant(zone));
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField || field != null && field.isSupportedBy(this);
    }

    @Override
    public ChronoZonedDateTime<D> with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) {
            return Chronologies.like(this, field.adjustInto(this, value));
        } else if (field == OFFSET_SECONDS) {
            return at(ZonedDateTime.ofInstant(iso.toLocalDateTime(),
                    ZoneOffset.ofTotalSeconds(OFFSET_SECONDS.checkValidIntValue(value)), getZone()));
        }
        return field == INSTANT_SECONDS ? at(iso.with(field, value)) : at(local.with(field, value));
    }

    /** As on HotSpot, even hours are added on the wall clock. */
    @Override
    public ChronoZonedDateTime<D> plus(long amount, TemporalUnit unit) {
        return unit instanceof ChronoUnit ? at(local.plus(amount, unit))
                : Chronologies.like(this, unit.addTo(this, amount));
    }

    @Override
    public long until(Temporal endExclusive, TemporalUnit unit) {
        ChronoZonedDateTime<?> end = getChronology().zonedDateTime(Objects.requireNonNull(endExclusive,
                "endExclusive"));
        return unit instanceof ChronoUnit ? local.until(end.withZoneSameInstant(getOffset()).toLocalDateTime(), unit)
                : unit.between(this, end);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ChronoZonedDateTime && compareTo((ChronoZonedDateTime<?>) other) == 0;
    }

    @Override
    public int hashCode() {
        return local.hashCode() ^ getOffset().hashCode() ^ Integer.rotateLeft(getZone().hashCode(), 3);
    }

    @Override
    public String toString() {
        return local.toString() + getOffset() + (getZone() instanceof ZoneOffset ? "" : "[" + getZone() + "]");
    }
}
