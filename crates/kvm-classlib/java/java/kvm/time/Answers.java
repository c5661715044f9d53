package java.kvm.time;

import static java.time.temporal.ChronoUnit.NANOS;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.Chronology;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;

/** How values answer the standard queries. */
public final class Answers {
    private Answers() {}

    /** For a value with no zone. Its chronology and its precision may be null. */
    @SuppressWarnings("unchecked")
    public static <R> R local(TemporalAccessor value, TemporalQuery<R> query, Chronology chronology,
            TemporalUnit precision) {
        if (query == TemporalQueries.chronology()) {
            return (R) chronology;
        } else if (query == TemporalQueries.precision()) {
            return (R) precision;
        }
        return query == TemporalQueries.zoneId() ? null : query.queryFrom(value);
    }

    /** For a value with a time of day, which may lack any of the other parts. */
    @SuppressWarnings("unchecked")
    public static <R> R timed(TemporalAccessor value, TemporalQuery<R> query, ChronoLocalDate date, LocalTime time,
            ZoneId zone) {
        if (query == TemporalQueries.localTime()) {
            return (R) time;
        } else if (query == TemporalQueries.zoneId()) {
            return (R) zone;
        } else if (query == TemporalQueries.localDate() && date instanceof LocalDate) {
            return (R) date;
        }
        return local(value, query, date == null ? null : date.getChronology(), NANOS);
    }
}
