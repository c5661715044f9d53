package java.time.format;

import java.time.temporal.TemporalField;

/** Gives a field a value if the text has not. */
final class DefaultPart implements Part {
    private final TemporalField field;
    private final long value;

    DefaultPart(TemporalField field, long value) {
        this.field = field;
        this.value = value;
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        return true;
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        return into.get(field) != null ? position : into.found(field, value, position, position);
    }

    @Override
    public String toString() {
        return "Default(" + field + ',' + value + ')';
    }
}
