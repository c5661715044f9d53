package java.time.temporal;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.chrono.Chronology;

public final class TemporalQueries {
    private TemporalQueries() {}

    public static TemporalQuery<ZoneId> zoneId() {
        return StandardQuery.ZONE_ID;
    }

    public static TemporalQuery<Chronology> chronology() {
        return StandardQuery.CHRONOLOGY;
    }

    public static TemporalQuery<TemporalUnit> precision() {
        return StandardQuery.PRECISION;
    }

    public static TemporalQuery<ZoneId> zone() {
        return StandardQuery.ZONE;
    }

    public static TemporalQuery<ZoneOffset> offset() {
        return StandardQuery.OFFSET;
    }

    public static TemporalQuery<LocalDate> localDate() {
        return StandardQuery.DATE;
    }

    public static TemporalQuery<LocalTime> localTime() {
        return StandardQuery.TIME;
    }
}
