package java.time.format;

import static java.kvm.time.Lengths.DAYS_PER_CYCLE;
import static java.kvm.time.Lengths.SECONDS_PER_DAY;
import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.INSTANT_SECONDS;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;
import static java.time.temporal.ChronoField.YEAR;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Objects;

/** An instant in UTC. Its years go beyond those of a date, so whole cycles of the calendar are set aside. */
final class InstantPart implements Part {
    /** As a count of digits: none, three, six or nine. */
    static final int GROUPS = -2;
    private static final int CYCLE_YEARS = 10_000;
    private static final long CYCLE_SECONDS = CYCLE_YEARS / 400 * (long) DAYS_PER_CYCLE * SECONDS_PER_DAY;

    /** -1 for as many as are needed. */
    private final int digits;
    /** Null until it is needed. */
    private Part layout;

    InstantPart(int digits) {
        this.digits = digits;
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        if (from.mayOmit(INSTANT_SECONDS)) {
            return false;
        }
        long seconds = from.value.getLong(INSTANT_SECONDS);
        int nanos = from.value.isSupported(NANO_OF_SECOND)
                ? NANO_OF_SECOND.checkValidIntValue(from.value.getLong(NANO_OF_SECOND)) : 0;
        String text = Instant.ofEpochSecond(seconds, digits == GROUPS ? nanos : 0).toString();
        out.append(text, 0, text.length() - 1);
        String fraction = digits == GROUPS ? ""
                : FractionPart.digitsOf(nanos, Math.max(digits, 0), digits < 0 ? 9 : digits);
        out.append(fraction.isEmpty() ? "" : ".").append(fraction).append('Z');
        return true;
    }

    private Part layout() {
        if (layout == null) {
            DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().append(DateTimeFormatter.ISO_LOCAL_DATE)
                    .appendPattern("'T'HH:mm:ss");
            layout = builder.appendFraction(NANO_OF_SECOND, Math.max(digits, 0), digits < 0 ? 9 : Math.max(digits, 1),
                    true).appendOffsetId().toSequence();
        }
        return layout;
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        Reading fields = new Reading(into.formatter);
        fields.isStrict = into.isStrict;
        fields.isCaseSensitive = into.isCaseSensitive;
        int end = layout().parse(fields, text, position);
        if (end < 0) {
            return end;
        }
        long year = fields.get(YEAR);
        int hour = fields.get(HOUR_OF_DAY).intValue();
        int minute = fields.get(MINUTE_OF_HOUR).intValue();
        int second = fields.get(SECOND_OF_MINUTE).intValue();
        long nanos = Objects.requireNonNullElse(fields.get(NANO_OF_SECOND), 0L);
        boolean isEndOfDay = hour == 24 && (minute | second | nanos) == 0;
        boolean isLeapSecond = hour == 23 && minute == 59 && second == 60;
        long seconds;
        try {
            LocalDate date = LocalDate.of((int) (year % CYCLE_YEARS), fields.get(MONTH_OF_YEAR).intValue(),
                    fields.get(DAY_OF_MONTH).intValue());
            LocalTime time = LocalTime.of(isEndOfDay ? 0 : hour, minute, isLeapSecond ? 59 : second);
            seconds = date.plusDays(isEndOfDay ? 1 : 0).toEpochSecond(time,
                    ZoneOffset.ofTotalSeconds(fields.get(OFFSET_SECONDS).intValue()))
                    + year / CYCLE_YEARS * CYCLE_SECONDS;
        } catch (DateTimeException invalid) {
            return ~position;
        }
        into.hasLeapSecond |= isLeapSecond;
        return into.found(NANO_OF_SECOND, nanos, position, into.found(INSTANT_SECONDS, seconds, position, end));
    }

    @Override
    public String toString() {
        return "Instant()";
    }
}
