package java.time.format;

import static java.kvm.time.Lengths.NANOS_PER_MICRO;
import static java.kvm.time.Lengths.NANOS_PER_MILLI;
import static java.time.temporal.ChronoField.INSTANT_SECONDS;
import static java.time.temporal.ChronoField.MICRO_OF_SECOND;
import static java.time.temporal.ChronoField.MILLI_OF_SECOND;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;
import static java.time.temporal.ChronoField.SECOND_OF_DAY;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.ChronoLocalDateTime;
import java.time.chrono.ChronoZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;

/** Joins parsed fields into a date, a time and an instant, and checks the rest against those. */
final class Resolver {
    private static final int MOST_ROUNDS = 50;

    private final Parsed parsed;
    private final FieldValues values;
    private final ResolverStyle style;
    private final TimeResolver times;

    private Resolver(Reading reading) {
        parsed = reading.toParsed(true);
        values = parsed.values;
        style = reading.formatter.getResolverStyle();
        times = new TimeResolver(parsed, style, reading.period);
    }

    static Parsed resolve(Reading reading) {
        Resolver resolver = new Resolver(reading);
        if (reading.formatter.getResolverFields() != null) {
            resolver.values.keySet().retainAll(reading.formatter.getResolverFields());
        }
        resolver.resolve();
        return resolver.parsed;
    }

    private void resolve() {
        resolveStandardFields();
        if (!values.isEmpty() && resolveOtherFields()) {
            resolveStandardFields();
        }
        times.complete();
        if (!values.isEmpty()) {
            crossCheck(parsed.date);
            crossCheck(parsed.time);
            crossCheck(parsed.date == null || parsed.time == null ? null : parsed.date.atTime(parsed.time));
        }
        if (parsed.time == null) {
            fillFractions();
        } else if (parsed.date != null) {
            joinDateAndTime();
        }
    }

    private void resolveStandardFields() {
        Long instant = values.get(INSTANT_SECONDS);
        if (instant != null && (parsed.zone != null || values.containsKey(OFFSET_SECONDS))) {
            ZoneId zone = parsed.zone != null ? parsed.zone : ZoneOffset.from(parsed);
            ChronoZonedDateTime<?> zoned = parsed.chronology.zonedDateTime(Instant.ofEpochSecond(instant), zone);
            setDate(zoned.toLocalDate());
            times.derive(INSTANT_SECONDS, SECOND_OF_DAY, zoned.toLocalTime().toSecondOfDay());
            times.derive(INSTANT_SECONDS, OFFSET_SECONDS, zoned.getOffset().getTotalSeconds());
        }
        setDate(parsed.chronology.resolveDate(values, style));
        times.resolve();
    }

    /** Lets each field resolve itself until none does. Tells whether any did. */
    private boolean resolveOtherFields() {
        for (int round = 0; round < MOST_ROUNDS; round++) {
            if (!resolveOneField()) {
                return round > 0;
            }
        }
        throw new DateTimeException("One of the parsed fields has an incorrectly implemented resolve method");
    }

    private boolean resolveOneField() {
        for (TemporalField field : values.fields()) {
            TemporalAccessor result = field.resolve(values, parsed, style);
            if (result != null) {
                accept(result);
            }
            if (result != null || !values.containsKey(field)) {
                return true;
            }
        }
        return false;
    }

    private void accept(TemporalAccessor result) {
        if (result instanceof ChronoZonedDateTime) {
            ChronoZonedDateTime<?> zoned = (ChronoZonedDateTime<?>) result;
            if (parsed.zone != null && !parsed.zone.equals(zoned.getZone())) {
                throw new DateTimeException("ChronoZonedDateTime must use the effective parsed zone: " + parsed.zone);
            }
            parsed.zone = zoned.getZone();
            accept(zoned.toLocalDateTime());
        } else if (result instanceof ChronoLocalDateTime) {
            accept(((ChronoLocalDateTime<?>) result).toLocalTime());
            accept(((ChronoLocalDateTime<?>) result).toLocalDate());
        } else if (result instanceof ChronoLocalDate) {
            setDate((ChronoLocalDate) result);
        } else if (result instanceof LocalTime) {
            times.setTime((LocalTime) result, 0);
        } else {
            throw new DateTimeException("Method resolve() can only return ChronoZonedDateTime, "
                    + "ChronoLocalDateTime, ChronoLocalDate or LocalTime");
        }
    }

    private void setDate(ChronoLocalDate date) {
        if (date == null) {
            return;
        } else if (parsed.date != null && !parsed.date.equals(date)) {
            throw new DateTimeException("Conflict found: Fields resolved to two different dates: " + parsed.date + " "
                    + date);
        } else if (!parsed.chronology.equals(date.getChronology())) {
            throw new DateTimeException("ChronoLocalDate must use the effective parsed chronology: "
                    + parsed.chronology);
        }
        parsed.date = date;
    }

    private void crossCheck(TemporalAccessor whole) {
        if (whole == null) {
            return;
        }
        for (TemporalField field : values.fields()) {
            if (whole.isSupported(field)) {
                long derived = whole.getLong(field);
                if (derived != values.get(field)) {
                    throw new DateTimeException("Conflict found: Field " + field + " " + derived + " differs from "
                            + field + " " + values.get(field) + " derived from " + whole);
                }
                values.remove(field);
            }
        }
    }

    private void fillFractions() {
        if (values.containsKey(INSTANT_SECONDS) || values.containsKey(SECOND_OF_DAY)
                || values.containsKey(SECOND_OF_MINUTE)) {
            long nanos = values.getOrDefault(NANO_OF_SECOND, 0L);
            values.put(NANO_OF_SECOND, nanos);
            values.put(MICRO_OF_SECOND, nanos / NANOS_PER_MICRO);
            values.put(MILLI_OF_SECOND, nanos / NANOS_PER_MILLI);
        }
    }

    private void joinDateAndTime() {
        if (!parsed.excessDays.isZero()) {
            parsed.date = parsed.date.plus(parsed.excessDays);
            parsed.excessDays = Period.ZERO;
        }
        if (values.containsKey(INSTANT_SECONDS)) {
            return;
        } else if (values.containsKey(OFFSET_SECONDS)) {
            values.put(INSTANT_SECONDS, parsed.date.atTime(parsed.time).toEpochSecond(ZoneOffset.from(parsed)));
        } else if (parsed.zone != null) {
            ChronoZonedDateTime<?> zoned = parsed.date.atTime(parsed.time).atZone(parsed.zone);
            boolean isStandardTime = parsed.zoneNameKind == ZoneTextPart.STANDARD;
            values.put(INSTANT_SECONDS, (isStandardTime ? zoned.withLaterOffsetAtOverlap() : zoned).toEpochSecond());
        }
    }
}
