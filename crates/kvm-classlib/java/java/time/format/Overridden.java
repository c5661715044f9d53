package java.time.format;

import static java.time.temporal.ChronoField.EPOCH_DAY;
import static java.time.temporal.ChronoField.INSTANT_SECONDS;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;

import java.kvm.time.Answers;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.time.temporal.ValueRange;

/** A value as it is seen through a formatter's own chronology and zone. */
final class Overridden implements TemporalAccessor {
    private final TemporalAccessor value;
    /** Any of these may be null. */
    private final ChronoLocalDate date;
    private final Chronology chronology;
    private final ZoneId zone;

    private Overridden(TemporalAccessor value, ChronoLocalDate date, Chronology chronology, ZoneId zone) {
        this.value = value;
        this.date = date;
        this.chronology = chronology;
        this.zone = zone;
    }

    static TemporalAccessor of(TemporalAccessor value, Chronology wantedChronology, ZoneId wantedZone) {
        Chronology ownChronology = value.query(TemporalQueries.chronology());
        ZoneId ownZone = value.query(TemporalQueries.zoneId());
        boolean changesChronology = wantedChronology != null && !wantedChronology.equals(ownChronology);
        boolean changesZone = wantedZone != null && !wantedZone.equals(ownZone);
        if (!changesChronology && !changesZone) {
            return value;
        }
        Chronology chronology = changesChronology ? wantedChronology : ownChronology;
        if (changesZone && value.isSupported(INSTANT_SECONDS)) {
            return (chronology != null ? chronology : IsoChronology.INSTANCE).zonedDateTime(Instant.from(value),
                    wantedZone);
        } else if (changesZone && value.isSupported(OFFSET_SECONDS) && wantedZone.getRules().isFixedOffset()
                && !wantedZone.normalized().equals(ZoneOffset.from(value))) {
            throw new DateTimeException("Unable to apply override zone '" + wantedZone
                    + "' because the temporal object being formatted has a different offset but"
                    + " does not represent an instant: " + value);
        }
        ChronoLocalDate date = changesChronology && value.isSupported(EPOCH_DAY) ? chronology.date(value) : null;
        if (changesChronology && date == null && (chronology != IsoChronology.INSTANCE || ownChronology != null)) {
            checkNoDate(value, chronology);
        }
        return new Overridden(value, date, chronology, changesZone ? wantedZone : ownZone);
    }

    private static void checkNoDate(TemporalAccessor value, Chronology chronology) {
        for (ChronoField field : ChronoField.values()) {
            if (field.isDateBased() && value.isSupported(field)) {
                throw new DateTimeException("Unable to apply override chronology '" + chronology
                        + "' because the temporal object being formatted contains date fields but"
                        + " does not represent a whole date: " + value);
            }
        }
    }

    private TemporalAccessor sourceOf(TemporalField field) {
        return date != null && field.isDateBased() ? date : value;
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return sourceOf(field).isSupported(field);
    }

    @Override
    public ValueRange range(TemporalField field) {
        return sourceOf(field).range(field);
    }

    @Override
    public long getLong(TemporalField field) {
        return sourceOf(field).getLong(field);
    }

    @Override
    @SuppressWarnings("unchecked")
    public <R> R query(TemporalQuery<R> query) {
        return query == TemporalQueries.zoneId() ? (R) zone
                : Answers.local(this, query, chronology, value.query(TemporalQueries.precision()));
    }

    @Override
    public String toString() {
        return value + (chronology != null ? " with chronology " + chronology : "")
                + (zone != null ? " with zone " + zone : "");
    }
}
