package java.time.format;

import java.time.DateTimeException;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;

/** A value while it is printed. */
final class Printing {
    final DateTimeFormatter formatter;
    final TemporalAccessor value;
    /** How many optional sections are open. */
    int optional;

    Printing(DateTimeFormatter formatter, TemporalAccessor value) {
        this.formatter = formatter;
        this.value = formatter.getZone() == null && formatter.getChronology() == null ? value
                : Overridden.of(value, formatter.getChronology(), formatter.getZone());
    }

    boolean mayOmit(TemporalField field) {
        return optional > 0 && !value.isSupported(field);
    }

    /** Null only in an optional section. */
    <R> R answer(TemporalQuery<R> query) {
        R answer = value.query(query);
        if (answer == null && optional == 0) {
            throw new DateTimeException("Unable to extract " + query + " from temporal " + value);
        }
        return answer;
    }
}
