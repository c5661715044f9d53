package java.time.temporal;

import static java.time.temporal.ChronoField.EPOCH_DAY;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.FOREVER;

import java.time.DateTimeException;
import java.time.chrono.Chronology;
import java.time.format.ResolverStyle;
import java.util.Map;

/** Counts of days from other beginnings than 1970. */
public final class JulianFields {
    public static final TemporalField JULIAN_DAY = Field.JULIAN_DAY;
    public static final TemporalField MODIFIED_JULIAN_DAY = Field.MODIFIED_JULIAN_DAY;
    public static final TemporalField RATA_DIE = Field.RATA_DIE;

    private JulianFields() {}

    /** Streams hold this class's name. */
    private enum Field implements TemporalField {
        JULIAN_DAY("JulianDay", 2_440_588),
        MODIFIED_JULIAN_DAY("ModifiedJulianDay", 40_587),
        RATA_DIE("RataDie", 719_163);

        private final String title;
        private final long atEpoch;

        Field(String title, long atEpoch) {
            this.title = title;
            this.atEpoch = atEpoch;
        }

        @Override
        public TemporalUnit getBaseUnit() {
            return DAYS;
        }

        @Override
        public TemporalUnit getRangeUnit() {
            return FOREVER;
        }

        @Override
        public ValueRange range() {
            return ValueRange.of(EPOCH_DAY.range().getMinimum() + atEpoch, EPOCH_DAY.range().getMaximum() + atEpoch);
        }

        @Override
        public boolean isDateBased() {
            return true;
        }

        @Override
        public boolean isTimeBased() {
            return false;
        }

        @Override
        public boolean isSupportedBy(TemporalAccessor temporal) {
            return temporal.isSupported(EPOCH_DAY);
        }

        @Override
        public ValueRange rangeRefinedBy(TemporalAccessor temporal) {
            if (!isSupportedBy(temporal)) {
                throw new DateTimeException("Unsupported field: " + this);
            }
            return range();
        }

        @Override
        public long getFrom(TemporalAccessor temporal) {
            return temporal.getLong(EPOCH_DAY) + atEpoch;
        }

        @Override
        public <R extends Temporal> R adjustInto(R temporal, long value) {
            if (!range().isValidValue(value)) {
                throw new DateTimeException("Invalid value: " + title + " " + value);
            }
            return EPOCH_DAY.adjustInto(temporal, value - atEpoch);
        }

        @Override
        public TemporalAccessor resolve(Map<TemporalField, Long> values, TemporalAccessor partial,
                ResolverStyle style) {
            long value = values.remove(this);
            if (style != ResolverStyle.LENIENT) {
                range().checkValidValue(value, this);
            }
            return Chronology.from(partial).dateEpochDay(Math.subtractExact(value, atEpoch));
        }

        @Override
        public String toString() {
            return title;
        }
    }
}
