package java.time.format;

import java.time.ZoneId;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.time.temporal.TemporalField;
import java.util.Arrays;
import java.util.function.LongSupplier;

/**
 * What has been found so far in a text. Fields are only ever added, so to undo a section is to forget the last ones.
 */
final class Reading {
    final DateTimeFormatter formatter;
    boolean isCaseSensitive = true;
    boolean isStrict = true;
    /** These three are null unless they have been found. */
    ZoneId zone;
    Chronology chronology;
    DayPeriod period;
    /** Which of its names the zone had, as {@link ZoneTextPart} numbers them. */
    int zoneNameKind = ZoneTextPart.NO_NAME;
    boolean hasLeapSecond;
    int count;
    private TemporalField[] fields = new TemporalField[8];
    private long[] values = new long[8];
    /** What must be done again if a chronology is found, or null. */
    private Runnable onChronology;

    Reading(DateTimeFormatter formatter) {
        this.formatter = formatter;
    }

    /** Null if the field has not been found. */
    Long get(TemporalField field) {
        int index = indexOf(field);
        return index < 0 ? null : values[index];
    }

    private int indexOf(TemporalField field) {
        int index = count - 1;
        while (index >= 0 && !fields[index].equals(field)) {
            index--;
        }
        return index;
    }

    /** Gives {@code end}, or an error at {@code start} if the field already has another value. */
    int found(TemporalField field, long value, int start, int end) {
        int index = indexOf(field);
        if (index >= 0) {
            return values[index] == value ? end : ~start;
        } else if (count == fields.length) {
            fields = Arrays.copyOf(fields, count * 2);
            values = Arrays.copyOf(values, count * 2);
        }
        fields[count] = field;
        values[count++] = value;
        return end;
    }

    Chronology effectiveChronology() {
        return chronology != null ? chronology : formatter.getChronology() != null ? formatter.getChronology()
                : IsoChronology.INSTANCE;
    }

    /** Has a field's value worked out anew if the text goes on to name a chronology. */
    void dependsOnChronology(TemporalField field, LongSupplier value) {
        Runnable earlier = onChronology;
        onChronology = () -> {
            if (earlier != null) {
                earlier.run();
            }
            if (indexOf(field) >= 0) {
                values[indexOf(field)] = value.getAsLong();
            }
        };
    }

    void found(Chronology named) {
        chronology = named;
        if (onChronology != null) {
            onChronology.run();
        }
    }

    boolean isAt(CharSequence text, int position, char wanted) {
        if (position >= text.length()) {
            return false;
        }
        char c = text.charAt(position);
        return c == wanted || !isCaseSensitive && (Character.toUpperCase(c) == Character.toUpperCase(wanted)
                || Character.toLowerCase(c) == Character.toLowerCase(wanted));
    }

    boolean isAt(CharSequence text, int position, String wanted) {
        for (int i = 0; i < wanted.length(); i++) {
            if (!isAt(text, position + i, wanted.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    Parsed toParsed(boolean takesFormattersZone) {
        FieldValues map = new FieldValues();
        for (int i = 0; i < count; i++) {
            map.put(fields[i], values[i]);
        }
        ZoneId effectiveZone = zone == null && takesFormattersZone ? formatter.getZone() : zone;
        return new Parsed(map, takesFormattersZone ? effectiveChronology() : chronology, effectiveZone, this);
    }
}
