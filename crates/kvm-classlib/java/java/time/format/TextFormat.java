package java.time.format;

import java.text.FieldPosition;
import java.text.Format;
import java.text.ParseException;
import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQuery;
import java.util.Objects;

/** A formatter with the interface of {@code java.text}. */
final class TextFormat extends Format {
    private final DateTimeFormatter formatter;
    private final TemporalQuery<?> query;

    TextFormat(DateTimeFormatter formatter, TemporalQuery<?> query) {
        this.formatter = formatter;
        this.query = query;
    }

    @Override
    public StringBuffer format(Object value, StringBuffer out, FieldPosition position) {
        Objects.requireNonNull(out, "toAppendTo");
        if (!(Objects.requireNonNull(value, "obj") instanceof TemporalAccessor)) {
            throw new IllegalArgumentException("Format target must implement TemporalAccessor");
        }
        position.setBeginIndex(0);
        position.setEndIndex(0);
        try {
            return out.append(formatter.format((TemporalAccessor) value));
        } catch (DateTimeException cause) {
            throw new IllegalArgumentException(cause.getMessage(), cause);
        }
    }

    @Override
    public Object parseObject(String text) throws ParseException {
        try {
            return formatter.parse(text, query);
        } catch (DateTimeParseException failure) {
            throw new ParseException(failure.getMessage(), failure.getErrorIndex());
        }
    }

    @Override
    public Object parseObject(String text, ParsePosition position) {
        try {
            Reading reading = formatter.read(text, position);
            return reading == null ? null : Resolver.resolve(reading).query(query);
        } catch (DateTimeException | ArithmeticException | IndexOutOfBoundsException invalid) {
            position.setErrorIndex(0);
            return null;
        }
    }
}
