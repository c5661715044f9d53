package java.time.format;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.Chronology;
import java.time.temporal.TemporalField;
import java.util.Objects;

/** A number of which only the last digits are written, such as a year of two. */
final class ReducedPart extends NumberPart {
    private final int baseValue;
    /** Null if there is a base value. */
    private final ChronoLocalDate baseDate;

    ReducedPart(TemporalField field, int width, int maxWidth, int baseValue, ChronoLocalDate baseDate) {
        super(Objects.requireNonNull(field, "field"), width, maxWidth, SignStyle.NOT_NEGATIVE);
        this.baseValue = baseValue;
        this.baseDate = baseDate;
        if (width < 1 || width > 10) {
            throw new IllegalArgumentException("The minWidth must be from 1 to 10 inclusive but was " + width);
        } else if (maxWidth < 1 || maxWidth > 10) {
            throw new IllegalArgumentException("The maxWidth must be from 1 to 10 inclusive but was " + maxWidth);
        } else if (maxWidth < width) {
            throw new IllegalArgumentException("Maximum width must exceed or equal the minimum width but " + maxWidth
                    + " < " + width);
        } else if (baseDate == null && !field.range().isValidValue(baseValue)) {
            throw new IllegalArgumentException("The base value must be within the range of the field");
        } else if (baseDate == null && baseValue + power(width) > Integer.MAX_VALUE) {
            throw new DateTimeException("Unable to add printer-parser as the range exceeds the capacity of an int");
        }
    }

    /** The century from 2000, as the letters of years have it. */
    static ReducedPart ofTwoDigits(TemporalField field) {
        return new ReducedPart(field, 2, 2, 0, LocalDate.of(2000, 1, 1));
    }

    private static long power(int digits) {
        return digits == 0 ? 1 : 10 * power(digits - 1);
    }

    private int baseIn(Chronology chronology) {
        return baseDate == null ? baseValue : chronology.date(baseDate).get(field);
    }

    @Override
    boolean keepsWidths(Reading into) {
        return into.isStrict;
    }

    @Override
    long valueIn(Printing from) {
        long value = from.value.getLong(field);
        long base = baseIn(Chronology.from(from.value));
        return Math.abs(value) % power(value >= base && value < base + power(minWidth) ? minWidth : maxWidth);
    }

    private long expand(long digits, Chronology chronology) {
        int base = baseIn(chronology);
        long span = power(minWidth);
        long value = base - base % span + (base > 0 ? digits : -digits);
        return value < base ? value + span : value;
    }

    @Override
    int store(Reading into, long value, int start, int end) {
        if (end - start != minWidth || value < 0) {
            return into.found(field, value, start, end);
        }
        if (baseDate != null) {
            into.dependsOnChronology(field, () -> expand(value, into.effectiveChronology()));
        }
        return into.found(field, expand(value, into.effectiveChronology()), start, end);
    }

    @Override
    public String toString() {
        return "ReducedValue(" + field + ',' + minWidth + ',' + maxWidth + ','
                + (baseDate != null ? baseDate : baseValue) + ')';
    }
}
