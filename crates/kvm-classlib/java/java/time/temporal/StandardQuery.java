package java.time.temporal;

import static java.time.temporal.ChronoField.EPOCH_DAY;
import static java.time.temporal.ChronoField.NANO_OF_DAY;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.chrono.Chronology;

/** The queries of {@code TemporalQueries}, which values know by identity. */
final class StandardQuery<R> implements TemporalQuery<R> {
    static final TemporalQuery<ZoneId> ZONE_ID = new StandardQuery<>("ZoneId");
    static final TemporalQuery<Chronology> CHRONOLOGY = new StandardQuery<>("Chronology");
    static final TemporalQuery<TemporalUnit> PRECISION = new StandardQuery<>("Precision");
    static final TemporalQuery<ZoneId> ZONE = new StandardQuery<>("Zone");
    static final TemporalQuery<ZoneOffset> OFFSET = new StandardQuery<>("ZoneOffset");
    static final TemporalQuery<LocalDate> DATE = new StandardQuery<>("LocalDate");
    static final TemporalQuery<LocalTime> TIME = new StandardQuery<>("LocalTime");

    private final String name;

    private StandardQuery(String name) {
        this.name = name;
    }

    @Override
    @SuppressWarnings("unchecked")
    public R queryFrom(TemporalAccessor temporal) {
        return (R) answer(temporal);
    }

    private Object answer(TemporalAccessor temporal) {
        if (this == DATE) {
            return temporal.isSupported(EPOCH_DAY) ? LocalDate.ofEpochDay(temporal.getLong(EPOCH_DAY)) : null;
        } else if (this == TIME) {
            return temporal.isSupported(NANO_OF_DAY) ? LocalTime.ofNanoOfDay(temporal.getLong(NANO_OF_DAY)) : null;
        } else if (this == OFFSET) {
            return temporal.isSupported(OFFSET_SECONDS) ? ZoneOffset.ofTotalSeconds(temporal.get(OFFSET_SECONDS))
                    : null;
        } else if (this == ZONE) {
            ZoneId zone = temporal.query(ZONE_ID);
            return zone != null ? zone : temporal.query(OFFSET);
        }
        return temporal.query(this);
    }

    @Override
    public String toString() {
        return name;
    }
}
