package java.time.format;

import static java.kvm.time.Lengths.NANOS_PER_DAY;
import static java.kvm.time.Lengths.NANOS_PER_HOUR;
import static java.kvm.time.Lengths.NANOS_PER_MICRO;
import static java.kvm.time.Lengths.NANOS_PER_MILLI;
import static java.kvm.time.Lengths.NANOS_PER_MINUTE;
import static java.kvm.time.Lengths.NANOS_PER_SECOND;
import static java.kvm.time.Lengths.SECONDS_PER_HOUR;
import static java.time.temporal.ChronoField.AMPM_OF_DAY;
import static java.time.temporal.ChronoField.CLOCK_HOUR_OF_AMPM;
import static java.time.temporal.ChronoField.CLOCK_HOUR_OF_DAY;
import static java.time.temporal.ChronoField.HOUR_OF_AMPM;
import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.MICRO_OF_DAY;
import static java.time.temporal.ChronoField.MICRO_OF_SECOND;
import static java.time.temporal.ChronoField.MILLI_OF_DAY;
import static java.time.temporal.ChronoField.MILLI_OF_SECOND;
import static java.time.temporal.ChronoField.MINUTE_OF_DAY;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;
import static java.time.temporal.ChronoField.NANO_OF_DAY;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.SECOND_OF_DAY;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;

import java.time.DateTimeException;
import java.time.LocalTime;
import java.time.Period;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalField;

/** Brings the parsed fields of a time down to hours, minutes, seconds and nanoseconds, and makes the time of those. */
final class TimeResolver {
    private final Parsed parsed;
    private final FieldValues values;
    private final ResolverStyle style;
    /** Null if there is none, or once it has been used. */
    private DayPeriod period;

    TimeResolver(Parsed parsed, ResolverStyle style, DayPeriod period) {
        this.parsed = parsed;
        values = parsed.values;
        this.style = style;
        this.period = period;
    }

    private boolean has(ChronoField field) {
        return values.containsKey(field);
    }

    private long checked(ChronoField field, long value) {
        return style == ResolverStyle.LENIENT ? value : field.checkValidValue(value);
    }

    private long take(ChronoField field) {
        return checked(field, values.remove(field));
    }

    void derive(TemporalField source, ChronoField field, long value) {
        Long old = values.put(field, value);
        if (old != null && old != value) {
            throw new DateTimeException("Conflict found: " + field + " " + old + " differs from " + field + " " + value
                    + " while resolving  " + source);
        }
    }

    void resolve() {
        if (values.isEmpty()) {
            return;
        }
        fromClock(CLOCK_HOUR_OF_DAY, HOUR_OF_DAY, 24);
        fromClock(CLOCK_HOUR_OF_AMPM, HOUR_OF_AMPM, 12);
        if (has(AMPM_OF_DAY) && has(HOUR_OF_AMPM)) {
            derive(AMPM_OF_DAY, HOUR_OF_DAY, Math.addExact(Math.multiplyExact(take(AMPM_OF_DAY), 12),
                    take(HOUR_OF_AMPM)));
        }
        if (has(NANO_OF_DAY)) {
            long nanos = take(NANO_OF_DAY);
            splitSeconds(NANO_OF_DAY, nanos / NANOS_PER_SECOND);
            derive(NANO_OF_DAY, NANO_OF_SECOND, nanos % NANOS_PER_SECOND);
        }
        split(MICRO_OF_DAY, SECOND_OF_DAY, 1_000_000, MICRO_OF_SECOND);
        split(MILLI_OF_DAY, SECOND_OF_DAY, 1000, MILLI_OF_SECOND);
        if (has(SECOND_OF_DAY)) {
            splitSeconds(SECOND_OF_DAY, take(SECOND_OF_DAY));
        }
        split(MINUTE_OF_DAY, HOUR_OF_DAY, 60, MINUTE_OF_HOUR);
        if (has(NANO_OF_SECOND)) {
            checked(NANO_OF_SECOND, values.get(NANO_OF_SECOND));
            mergeFraction(MICRO_OF_SECOND, NANOS_PER_MICRO);
            mergeFraction(MILLI_OF_SECOND, NANOS_PER_MILLI);
        }
        if (period != null && has(HOUR_OF_AMPM)) {
            long hour = take(HOUR_OF_AMPM);
            boolean isLater = period.includes((Math.floorMod(hour, 12) + 12) * 60
                    + Math.floorMod(values.getOrDefault(MINUTE_OF_HOUR, 0L), 60));
            derive(HOUR_OF_AMPM, HOUR_OF_DAY, Math.addExact(hour, isLater ? 12 : 0));
            period = null;
        }
        if (has(HOUR_OF_DAY) && has(MINUTE_OF_HOUR) && has(SECOND_OF_MINUTE) && has(NANO_OF_SECOND)) {
            makeTime();
        }
    }

    private void fromClock(ChronoField clockHour, ChronoField hour, int top) {
        Long value = values.remove(clockHour);
        if (value != null) {
            derive(clockHour, hour, value == 0 && style == ResolverStyle.SMART || checked(clockHour, value) == top ? 0
                    : value);
        }
    }

    private void split(ChronoField field, ChronoField high, int divisor, ChronoField low) {
        if (has(field)) {
            long value = take(field);
            derive(field, high, value / divisor);
            derive(field, low, value % divisor);
        }
    }

    private void splitSeconds(ChronoField source, long seconds) {
        derive(source, HOUR_OF_DAY, seconds / SECONDS_PER_HOUR);
        derive(source, MINUTE_OF_HOUR, seconds / 60 % 60);
        derive(source, SECOND_OF_MINUTE, seconds % 60);
    }

    private void mergeFraction(ChronoField field, int nanosEach) {
        if (has(field)) {
            derive(field, NANO_OF_SECOND, take(field) * nanosEach + values.get(NANO_OF_SECOND) % nanosEach);
        }
    }

    /** Makes the time if it can, and checks the fields of a time that are left. */
    void complete() {
        if (parsed.time == null && (!values.isEmpty() || period != null)) {
            supplyMissing();
        }
        if (!values.isEmpty() && !has(HOUR_OF_DAY)) {
            for (TemporalField field : values.fields()) {
                if (field instanceof ChronoField && field.isTimeBased()) {
                    checked((ChronoField) field, values.get(field));
                }
            }
        }
    }

    private void supplyMissing() {
        if (has(MILLI_OF_SECOND) && has(MICRO_OF_SECOND)) {
            derive(MILLI_OF_SECOND, MICRO_OF_SECOND, values.remove(MILLI_OF_SECOND) * 1000
                    + values.get(MICRO_OF_SECOND) % 1000);
        }
        if (has(MILLI_OF_SECOND)) {
            values.put(NANO_OF_SECOND, values.remove(MILLI_OF_SECOND) * NANOS_PER_MILLI);
        } else if (has(MICRO_OF_SECOND)) {
            values.put(NANO_OF_SECOND, values.remove(MICRO_OF_SECOND) * NANOS_PER_MICRO);
        }
        boolean hasSmaller = has(MINUTE_OF_HOUR) || has(SECOND_OF_MINUTE) || has(NANO_OF_SECOND);
        if (style != ResolverStyle.STRICT && !has(HOUR_OF_DAY) && !hasSmaller) {
            takeMiddle();
        }
        boolean hasGap = !has(MINUTE_OF_HOUR) && has(SECOND_OF_MINUTE) || !has(SECOND_OF_MINUTE) && has(NANO_OF_SECOND);
        if (has(HOUR_OF_DAY) && !hasGap) {
            checkPeriod(values.get(HOUR_OF_DAY), values.getOrDefault(MINUTE_OF_HOUR, 0L));
            makeTime();
        }
    }

    private void checkPeriod(long hour, long minute) {
        if (period != null && style != ResolverStyle.LENIENT && !period.includes(hour * 60 + minute)) {
            throw new DateTimeException("Conflict found: Resolved time " + IsoPair.of(hour) + ":" + IsoPair.of(minute)
                    + " conflicts with " + period);
        }
    }

    /** A part of the day, with no hour, stands for its middle. */
    private void takeMiddle() {
        if (period != null) {
            values.put(HOUR_OF_DAY, period.middle() / 60L);
            values.put(MINUTE_OF_HOUR, period.middle() % 60L);
            period = null;
        } else if (has(AMPM_OF_DAY)) {
            values.put(HOUR_OF_DAY, Math.addExact(Math.multiplyExact(take(AMPM_OF_DAY), 12), 6));
        }
    }

    private long takeOrZero(ChronoField field) {
        Long value = values.remove(field);
        return value == null ? 0 : value;
    }

    private void makeTime() {
        long hour = takeOrZero(HOUR_OF_DAY);
        long minute = takeOrZero(MINUTE_OF_HOUR);
        long second = takeOrZero(SECOND_OF_MINUTE);
        long nano = takeOrZero(NANO_OF_SECOND);
        if (style == ResolverStyle.LENIENT) {
            long total = Math.addExact(Math.multiplyExact(hour, NANOS_PER_HOUR),
                    Math.multiplyExact(minute, NANOS_PER_MINUTE));
            total = Math.addExact(Math.addExact(total, Math.multiplyExact(second, NANOS_PER_SECOND)), nano);
            setTime(LocalTime.ofNanoOfDay(Math.floorMod(total, NANOS_PER_DAY)),
                    (int) Math.floorDiv(total, NANOS_PER_DAY));
            return;
        }
        MINUTE_OF_HOUR.checkValidValue(minute);
        NANO_OF_SECOND.checkValidValue(nano);
        if (style == ResolverStyle.SMART && hour == 24 && (minute | second | nano) == 0) {
            setTime(LocalTime.MIDNIGHT, 1);
        } else {
            setTime(LocalTime.of(HOUR_OF_DAY.checkValidIntValue(hour), (int) minute,
                    SECOND_OF_MINUTE.checkValidIntValue(second), (int) nano), 0);
        }
    }

    void setTime(LocalTime time, int excessDays) {
        Period excess = Period.ofDays(excessDays);
        if (parsed.time != null && !parsed.time.equals(time)) {
            throw new DateTimeException("Conflict found: Fields resolved to different times: " + parsed.time + " "
                    + time);
        } else if (!parsed.excessDays.isZero() && excessDays != 0 && !parsed.excessDays.equals(excess)) {
            throw new DateTimeException("Conflict found: Fields resolved to different excess periods: "
                    + parsed.excessDays + " " + excess);
        }
        parsed.time = time;
        parsed.excessDays = excess;
    }
}
