package java.kvm.time;

import static java.time.temporal.ChronoUnit.WEEKS;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.Chronology;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAdjusters;
import java.time.temporal.TemporalField;
import java.util.Map;

/** What the fields that resolve a parsed date have in common. */
public final class Parsing {
    private Parsing() {}

    /** Adds a field's value, unless it already has another. */
    public static void settle(Map<TemporalField, Long> values, ChronoField field, long value) {
        Long old = values.put(field, value);
        if (old != null && old != value) {
            throw new DateTimeException("Conflict found: " + field + " " + old + " differs from " + field + " "
                    + value);
        }
    }

    /** Removes a field, and checks its value against its outer range. */
    public static int take(Map<TemporalField, Long> values, ChronoField field, Chronology chronology) {
        return chronology.range(field).checkValidIntValue(values.remove(field), field);
    }

    /** Removes a field that counts from 1, and gives how far it is from there. */
    public static long takeSteps(Map<TemporalField, Long> values, TemporalField field) {
        return Math.subtractExact(values.remove(field), 1L);
    }

    /** Goes on by weeks, and then to a day of the week that may itself be in another week. */
    public static ChronoLocalDate weekday(ChronoLocalDate start, long weeks, long day) {
        long wholeWeeks = day > 7 ? (day - 1) / 7 : day < 1 ? Math.subtractExact(day, 7L) / 7 : 0;
        DayOfWeek wanted = DayOfWeek.SUNDAY.plus(day);
        return start.plus(weeks, WEEKS).plus(wholeWeeks, WEEKS).with(TemporalAdjusters.nextOrSame(wanted));
    }
}
