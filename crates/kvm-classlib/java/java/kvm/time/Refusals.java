package java.kvm.time;

import java.time.DateTimeException;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;

/** The exceptions that many classes of {@code java.time} share. */
public final class Refusals {
    private Refusals() {}

    public static DateTimeException unsupported(TemporalField field) {
        return new UnsupportedTemporalTypeException("Unsupported field: " + field);
    }

    public static DateTimeException unsupported(TemporalUnit unit) {
        return new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
    }

    public static DateTimeException tooLargeForInt(TemporalField field) {
        return new UnsupportedTemporalTypeException("Invalid field '" + field
                + "' for get() method, use getLong() instead");
    }

    /** @param cause may be null */
    public static DateTimeException cannotObtain(String type, TemporalAccessor from, DateTimeException cause) {
        String message = "Unable to obtain " + type + " from TemporalAccessor: " + from + " of type "
                + from.getClass().getName();
        return cause == null ? new DateTimeException(message) : new DateTimeException(message, cause);
    }

    public static void requireIso(TemporalAccessor temporal) {
        if (Chronology.from(temporal) != IsoChronology.INSTANCE) {
            throw new DateTimeException("Adjustment only supported on ISO date-time");
        }
    }
}
