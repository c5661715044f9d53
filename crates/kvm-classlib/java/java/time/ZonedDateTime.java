package java.time;

import static java.kvm.time.Refusals.cannotObtain;
import static java.time.temporal.ChronoField.INSTANT_SECONDS;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.HOURS;
import static java.time.temporal.ChronoUnit.MINUTES;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.NANOS;
import static java.time.temporal.ChronoUnit.SECONDS;
import static java.time.temporal.ChronoUnit.WEEKS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.io.Serializable;
import java.time.chrono.ChronoZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.List;
import java.util.Objects;

/** A date and time in a zone, with the offset that the zone has then. */
public final class ZonedDateTime implements Temporal, ChronoZonedDateTime<LocalDate>, Serializable {
    private final LocalDateTime local;
    private final ZoneOffset offset;
    private final ZoneId zone;

    private ZonedDateTime(LocalDateTime local, ZoneOffset offset, ZoneId zone) {
        this.local = local;
        this.offset = offset;
        this.zone = zone;
    }

    public static ZonedDateTime now() {
        return now(Clock.systemDefaultZone());
    }

    public static ZonedDateTime now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static ZonedDateTime now(Clock clock) {
        return ofInstant(Instant.now(clock), clock.getZone());
    }

    public static ZonedDateTime of(LocalDate date, LocalTime time, ZoneId zone) {
        return of(LocalDateTime.of(date, time), zone);
    }

    public static ZonedDateTime of(LocalDateTime localDateTime, ZoneId zone) {
        return ofLocal(localDateTime, zone, null);
    }

    public static ZonedDateTime of(int year, int month, int day, int hour, int minute, int second, int nano,
            ZoneId zone) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), zone);
    }

    public static ZonedDateTime ofLocal(LocalDateTime localDateTime, ZoneId zone, ZoneOffset preferredOffset) {
        Objects.requireNonNull(localDateTime, "localDateTime");
        if (Objects.requireNonNull(zone, "zone") instanceof ZoneOffset) {
            return new ZonedDateTime(localDateTime, (ZoneOffset) zone, zone);
        }
        ZoneRules rules = zone.getRules();
        List<ZoneOffset> valid = rules.getValidOffsets(localDateTime);
        if (valid.isEmpty()) {
            ZoneOffsetTransition gap = rules.getTransition(localDateTime);
            return new ZonedDateTime(localDateTime.plus(gap.getDuration()), gap.getOffsetAfter(), zone);
        }
        return new ZonedDateTime(localDateTime, valid.get(valid.size() > 1 && valid.get(1).equals(preferredOffset) ? 1
                : 0), zone);
    }

    public static ZonedDateTime ofInstant(Instant instant, ZoneId zone) {
        ZoneOffset offset = ZoneId.offsetAt(instant, zone);
        return new ZonedDateTime(LocalDateTime.ofEpochSecond(instant.getEpochSecond(), instant.getNano(), offset),
                offset, zone);
    }

    public static ZonedDateTime ofInstant(LocalDateTime localDateTime, ZoneOffset offset, ZoneId zone) {
        Instant instant = Objects.requireNonNull(localDateTime, "localDateTime").toInstant(offset);
        return ZoneId.offsetAt(instant, zone).equals(offset) ? new ZonedDateTime(localDateTime, offset, zone)
                : ofInstant(instant, zone);
    }

    public static ZonedDateTime ofStrict(LocalDateTime localDateTime, ZoneOffset offset, ZoneId zone) {
        Objects.requireNonNull(localDateTime, "localDateTime");
        Objects.requireNonNull(offset, "offset");
        List<ZoneOffset> valid = Objects.requireNonNull(zone, "zone").getRules().getValidOffsets(localDateTime);
        if (valid.isEmpty()) {
            throw new DateTimeException("LocalDateTime '" + localDateTime + "' does not exist in zone '" + zone
                    + "' due to a gap in the local time-line, typically caused by daylight savings");
        } else if (!valid.contains(offset)) {
            throw new DateTimeException("ZoneOffset '" + offset + "' is not valid for LocalDateTime '" + localDateTime
                    + "' in zone '" + zone + "'");
        }
        return new ZonedDateTime(localDateTime, offset, zone);
    }

    public static ZonedDateTime from(TemporalAccessor temporal) {
        if (temporal instanceof ZonedDateTime) {
            return (ZonedDateTime) temporal;
        }
        try {
            ZoneId zone = ZoneId.from(temporal);
            return temporal.isSupported(INSTANT_SECONDS)
                    ? ofInstant(Instant.ofEpochSecond(temporal.getLong(INSTANT_SECONDS), temporal.get(NANO_OF_SECOND)),
                    zone) : of(LocalDate.from(temporal), LocalTime.from(temporal), zone);
        } catch (DateTimeException cause) {
            throw cannotObtain("ZonedDateTime", temporal, cause);
        }
    }

    public static ZonedDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_ZONED_DATE_TIME);
    }

    public static ZonedDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").parse(text, ZonedDateTime::from);
    }

    /** Moves along the wall clock, and keeps the offset if it can. */
    private ZonedDateTime withLocal(LocalDateTime other) {
        return ofLocal(other, zone, offset);
    }

    /** Moves along the time line, to what is this time at the present offset. */
    private ZonedDateTime withElapsed(LocalDateTime other) {
        return ofInstant(other, offset, zone);
    }

    private ZonedDateTime withOffset(ZoneOffset other) {
        return !other.equals(offset) && zone.getRules().isValidOffset(local, other)
                ? new ZonedDateTime(local, other, zone) : this;
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField || field != null && field.isSupportedBy(this);
    }

    @Override
    public ZoneOffset getOffset() {
        return offset;
    }

    @Override
    public ZonedDateTime withEarlierOffsetAtOverlap() {
        ZoneOffsetTransition change = zone.getRules().getTransition(local);
        return change == null ? this : withOffset(change.getOffsetBefore());
    }

    @Override
    public ZonedDateTime withLaterOffsetAtOverlap() {
        ZoneOffsetTransition change = zone.getRules().getTransition(local);
        return change == null ? this : withOffset(change.getOffsetAfter());
    }

    @Override
    public ZoneId getZone() {
        return zone;
    }

    @Override
    public ZonedDateTime withZoneSameLocal(ZoneId other) {
        return zone.equals(other) ? this : ofLocal(local, other, offset);
    }

    @Override
    public ZonedDateTime withZoneSameInstant(ZoneId other) {
        return zone.equals(other) ? this : ofInstant(toInstant(), other);
    }

    public ZonedDateTime withFixedOffsetZone() {
        return zone.equals(offset) ? this : new ZonedDateTime(local, offset, offset);
    }

    @Override
    public LocalDateTime toLocalDateTime() {
        return local;
    }

    @Override
    public LocalDate toLocalDate() {
        return local.toLocalDate();
    }

    public int getYear() {
        return local.getYear();
    }

    public int getMonthValue() {
        return local.getMonthValue();
    }

    public Month getMonth() {
        return local.getMonth();
    }

    public int getDayOfMonth() {
        return local.getDayOfMonth();
    }

    public int getDayOfYear() {
        return local.getDayOfYear();
    }

    public DayOfWeek getDayOfWeek() {
        return local.getDayOfWeek();
    }

    @Override
    public LocalTime toLocalTime() {
        return local.toLocalTime();
    }

    public int getHour() {
        return local.getHour();
    }

    public int getMinute() {
        return local.getMinute();
    }

    public int getSecond() {
        return local.getSecond();
    }

    public int getNano() {
        return local.getNano();
    }

    @Override
    public ZonedDateTime with(TemporalAdjuster adjuster) {
        // These have several fields, and no step on the way may fall into a gap.
        if (adjuster instanceof LocalDateTime) {
            return withLocal((LocalDateTime) adjuster);
        } else if (adjuster instanceof OffsetDateTime) {
            return ((OffsetDateTime) adjuster).atZoneSimilarLocal(zone);
        }
        return adjuster instanceof Instant ? ofInstant((Instant) adjuster, zone)
                : (ZonedDateTime) adjuster.adjustInto(this);
    }

    @Override
    public ZonedDateTime with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) {
            return field.adjustInto(this, value);
        } else if (field == INSTANT_SECONDS) {
            return ofInstant(Instant.ofEpochSecond(value, getNano()), zone);
        }
        return field == OFFSET_SECONDS
                ? withOffset(ZoneOffset.ofTotalSeconds(OFFSET_SECONDS.checkValidIntValue(value)))
                : withLocal(local.with(field, value));
    }

    public ZonedDateTime withYear(int year) {
        return withLocal(local.withYear(year));
    }

    public ZonedDateTime withMonth(int month) {
        return withLocal(local.withMonth(month));
    }

    public ZonedDateTime withDayOfMonth(int dayOfMonth) {
        return withLocal(local.withDayOfMonth(dayOfMonth));
    }

    public ZonedDateTime withDayOfYear(int dayOfYear) {
        return withLocal(local.withDayOfYear(dayOfYear));
    }

    public ZonedDateTime withHour(int hour) {
        return withLocal(local.withHour(hour));
    }

    public ZonedDateTime withMinute(int minute) {
        return withLocal(local.withMinute(minute));
    }

    public ZonedDateTime withSecond(int second) {
        return withLocal(local.withSecond(second));
    }

    public ZonedDateTime withNano(int nano) {
        return withLocal(local.withNano(nano));
    }

    public ZonedDateTime truncatedTo(TemporalUnit unit) {
        return withLocal(local.truncatedTo(unit));
    }

    @Override
    public ZonedDateTime plus(TemporalAmount amount) {
        return amount instanceof Period ? withLocal(local.plus(amount))
                : (ZonedDateTime) Objects.requireNonNull(amount, "amountToAdd").addTo(this);
    }

    @Override
    public ZonedDateTime plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) {
            return unit.addTo(this, amount);
        }
        return unit.isDateBased() ? withLocal(local.plus(amount, unit)) : withElapsed(local.plus(amount, unit));
    }

    public ZonedDateTime plusYears(long years) {
        return withLocal(local.plusYears(years));
    }

    public ZonedDateTime plusMonths(long months) {
        return withLocal(local.plusMonths(months));
    }

    public ZonedDateTime plusWeeks(long weeks) {
        return withLocal(local.plusWeeks(weeks));
    }

    public ZonedDateTime plusDays(long days) {
        return withLocal(local.plusDays(days));
    }

    public ZonedDateTime plusHours(long hours) {
        return withElapsed(local.plusHours(hours));
    }

    public ZonedDateTime plusMinutes(long minutes) {
        return withElapsed(local.plusMinutes(minutes));
    }

    public ZonedDateTime plusSeconds(long seconds) {
        return withElapsed(local.plusSeconds(seconds));
    }

    public ZonedDateTime plusNanos(long nanos) {
        return withElapsed(local.plusNanos(nanos));
    }

    @Override
    public ZonedDateTime minus(TemporalAmount amount) {
        return amount instanceof Period ? withLocal(local.minus(amount))
                : (ZonedDateTime) Objects.requireNonNull(amount, "amountToSubtract").subtractFrom(this);
    }

    @Override
    public ZonedDateTime minus(long amount, TemporalUnit unit) {
        return amount == Long.MIN_VALUE ? plus(Long.MAX_VALUE, unit).plus(1, unit) : plus(-amount, unit);
    }

    public ZonedDateTime minusYears(long years) {
        return minus(years, YEARS);
    }

    public ZonedDateTime minusMonths(long months) {
        return minus(months, MONTHS);
    }

    public ZonedDateTime minusWeeks(long weeks) {
        return minus(weeks, WEEKS);
    }

    public ZonedDateTime minusDays(long days) {
        return minus(days, DAYS);
    }

    public ZonedDateTime minusHours(long hours) {
        return minus(hours, HOURS);
    }

    public ZonedDateTime minusMinutes(long minutes) {
        return minus(minutes, MINUTES);
    }

    public ZonedDateTime minusSeconds(long seconds) {
        return minus(seconds, SECONDS);
    }

    public ZonedDateTime minusNanos(long nanos) {
        return minus(nanos, NANOS);
    }

    @Override
    public long until(Temporal endExclusive, TemporalUnit unit) {
        ZonedDateTime end = from(endExclusive);
        if (!(unit instanceof ChronoUnit)) {
            return unit.between(this, end);
        } else if (!unit.isDateBased()) {
            return toOffsetDateTime().until(end.toOffsetDateTime(), unit);
        }
        ZonedDateTime start = this;
        try {
            end = end.withZoneSameInstant(zone);
        } catch (DateTimeException outOfRange) {
            start = withZoneSameInstant(end.zone);
        }
        return start.local.until(end.local, unit);
    }

    public OffsetDateTime toOffsetDateTime() {
        return OffsetDateTime.of(local, offset);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof ZonedDateTime)) {
            return false;
        }
        ZonedDateTime that = (ZonedDateTime) other;
        return local.equals(that.local) && offset.equals(that.offset) && zone.equals(that.zone);
    }

    @Override
    public int hashCode() {
        return local.hashCode() ^ offset.hashCode() ^ Integer.rotateLeft(zone.hashCode(), 3);
    }

    @Override
    public String toString() {
        StringBuilder out = local.appendTo(new StringBuilder(64)).append(offset.getId());
        return (zone instanceof ZoneOffset ? out : out.append('[').append(zone.getId()).append(']')).toString();
    }
}
