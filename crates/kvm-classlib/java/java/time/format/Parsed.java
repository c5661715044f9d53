package java.time.format;

import static java.kvm.time.Refusals.unsupported;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;

import java.kvm.time.Answers;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.Chronology;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.util.Objects;

/** The result of parsing. A {@link Resolver} moves what it can from the fields to the date and the time. */
final class Parsed implements TemporalAccessor {
    final FieldValues values;
    final boolean hasLeapSecond;
    final int zoneNameKind;
    /** These four may be null. */
    Chronology chronology;
    ZoneId zone;
    ChronoLocalDate date;
    LocalTime time;
    Period excessDays = Period.ZERO;

    Parsed(FieldValues values, Chronology chronology, ZoneId zone, Reading reading) {
        this.values = values;
        this.chronology = chronology;
        this.zone = zone;
        hasLeapSecond = reading.hasLeapSecond;
        zoneNameKind = reading.zoneNameKind;
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return values.containsKey(field) || date != null && date.isSupported(field)
                || time != null && time.isSupported(field)
                || field != null && !(field instanceof ChronoField) && field.isSupportedBy(this);
    }

    @Override
    public long getLong(TemporalField field) {
        Long value = values.get(Objects.requireNonNull(field, "field"));
        if (value != null) {
            return value;
        } else if (date != null && date.isSupported(field)) {
            return date.getLong(field);
        } else if (time != null && time.isSupported(field)) {
            return time.getLong(field);
        } else if (field instanceof ChronoField) {
            throw unsupported(field);
        }
        return field.getFrom(this);
    }

    @Override
    @SuppressWarnings("unchecked")
    public <R> R query(TemporalQuery<R> query) {
        if (query == TemporalQueries.localDate()) {
            return date == null ? null : (R) LocalDate.from(date);
        } else if (query == TemporalQueries.localTime()) {
            return (R) time;
        } else if (query == TemporalQueries.zoneId()) {
            return (R) zone;
        } else if (query == TemporalQueries.offset()) {
            Long seconds = values.get(OFFSET_SECONDS);
            return (R) (seconds != null ? ZoneOffset.ofTotalSeconds(seconds.intValue())
                    : zone instanceof ZoneOffset ? zone : null);
        }
        return Answers.local(this, query, chronology, null);
    }

    @Override
    public String toString() {
        String resolved = date == null ? time == null ? "" : " resolved to " + time
                : " resolved to " + date + (time == null ? "" : "T" + time);
        return values + "," + chronology + (zone == null ? "" : "," + zone + "," + zoneNameKind) + resolved;
    }
}
