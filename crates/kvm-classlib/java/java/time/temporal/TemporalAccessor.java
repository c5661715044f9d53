package java.time.temporal;

import static java.kvm.time.Refusals.unsupported;

import java.time.DateTimeException;
import java.util.Objects;

/** Something that has the fields of a date, a time or an offset. */
public interface TemporalAccessor {
    boolean isSupported(TemporalField field);

    default ValueRange range(TemporalField field) {
        if (!(field instanceof ChronoField)) {
            return Objects.requireNonNull(field, "field").rangeRefinedBy(this);
        }
        if (!isSupported(field)) {
            throw unsupported(field);
        }
        return field.range();
    }

    default int get(TemporalField field) {
        ValueRange range = range(field);
        if (!range.isIntValue()) {
            throw new UnsupportedTemporalTypeException("Invalid field " + field
                    + " for get() method, use getLong() instead");
        }
        long value = getLong(field);
        if (!range.isValidValue(value)) {
            throw new DateTimeException("Invalid value for " + field + " (valid values " + range + "): " + value);
        }
        return (int) value;
    }

    long getLong(TemporalField field);

    default <R> R query(TemporalQuery<R> query) {
        return query == StandardQuery.ZONE_ID || query == StandardQuery.CHRONOLOGY || query == StandardQuery.PRECISION
                ? null : query.queryFrom(this);
    }
}
