package java.time;

import static java.kvm.time.Refusals.cannotObtain;
import static java.kvm.time.Refusals.tooLargeForInt;
import static java.time.temporal.ChronoField.INSTANT_SECONDS;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.FOREVER;
import static java.time.temporal.ChronoUnit.HOURS;
import static java.time.temporal.ChronoUnit.MINUTES;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.NANOS;
import static java.time.temporal.ChronoUnit.SECONDS;
import static java.time.temporal.ChronoUnit.WEEKS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.io.Serializable;
import java.kvm.time.Answers;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import java.util.Comparator;
import java.util.Objects;

/** A date and time with an offset from UTC. */
public final class OffsetDateTime implements Temporal, TemporalAdjuster, Comparable<OffsetDateTime>, Serializable {
    public static final OffsetDateTime MIN = new OffsetDateTime(LocalDateTime.MIN, ZoneOffset.MAX);
    public static final OffsetDateTime MAX = new OffsetDateTime(LocalDateTime.MAX, ZoneOffset.MIN);

    private final LocalDateTime local;
    private final ZoneOffset offset;

    private OffsetDateTime(LocalDateTime local, ZoneOffset offset) {
        this.local = local;
        this.offset = offset;
    }

    public static Comparator<OffsetDateTime> timeLineOrder() {
        return OffsetDateTime::compareInstants;
    }

    private int compareInstants(OffsetDateTime other) {
        if (offset.equals(other.offset)) {
            return local.compareTo(other.local);
        }
        int order = Long.compare(toEpochSecond(), other.toEpochSecond());
        return order != 0 ? order : getNano() - other.getNano();
    }

    public static OffsetDateTime now() {
        return now(Clock.systemDefaultZone());
    }

    public static OffsetDateTime now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static OffsetDateTime now(Clock clock) {
        return ofInstant(Instant.now(clock), clock.getZone());
    }

    public static OffsetDateTime of(LocalDate date, LocalTime time, ZoneOffset offset) {
        return of(LocalDateTime.of(date, time), offset);
    }

    public static OffsetDateTime of(LocalDateTime dateTime, ZoneOffset offset) {
        return new OffsetDateTime(Objects.requireNonNull(dateTime, "dateTime"),
                Objects.requireNonNull(offset, "offset"));
    }

    public static OffsetDateTime of(int year, int month, int day, int hour, int minute, int second, int nano,
            ZoneOffset offset) {
        return of(LocalDateTime.of(year, month, day, hour, minute, second, nano), offset);
    }

    public static OffsetDateTime ofInstant(Instant instant, ZoneId zone) {
        ZoneOffset offset = ZoneId.offsetAt(instant, zone);
        return new OffsetDateTime(LocalDateTime.ofEpochSecond(instant.getEpochSecond(), instant.getNano(), offset),
                offset);
    }

    public static OffsetDateTime from(TemporalAccessor temporal) {
        if (temporal instanceof OffsetDateTime) {
            return (OffsetDateTime) temporal;
        }
        try {
            ZoneOffset offset = ZoneOffset.from(temporal);
            LocalDate date = temporal.query(TemporalQueries.localDate());
            LocalTime time = temporal.query(TemporalQueries.localTime());
            return date != null && time != null ? of(date, time, offset) : ofInstant(Instant.from(temporal), offset);
        } catch (DateTimeException cause) {
            throw cannotObtain("OffsetDateTime", temporal, cause);
        }
    }

    public static OffsetDateTime parse(CharSequence text) {
        return parse(text, DateTimeFormatter.ISO_OFFSET_DATE_TIME);
    }

    public static OffsetDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").parse(text, OffsetDateTime::from);
    }

    private OffsetDateTime withLocal(LocalDateTime other) {
        return other == local ? this : new OffsetDateTime(other, offset);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField || field != null && field.isSupportedBy(this);
    }

    @Override
    public boolean isSupported(TemporalUnit unit) {
        return unit instanceof ChronoUnit ? unit != FOREVER : unit != null && unit.isSupportedBy(this);
    }

    @Override
    public ValueRange range(TemporalField field) {
        return !(field instanceof ChronoField) ? field.rangeRefinedBy(this)
                : local.isSupported(field) ? local.range(field) : field.range();
    }

    @Override
    public int get(TemporalField field) {
        if (field == INSTANT_SECONDS) {
            throw tooLargeForInt(field);
        }
        return field instanceof ChronoField && field != OFFSET_SECONDS ? local.get(field) : Temporal.super.get(field);
    }

    @Override
    public long getLong(TemporalField field) {
        if (!(field instanceof ChronoField)) {
            return field.getFrom(this);
        }
        return field == INSTANT_SECONDS ? toEpochSecond() : field == OFFSET_SECONDS ? offset.getTotalSeconds()
                : local.getLong(field);
    }

    public ZoneOffset getOffset() {
        return offset;
    }

    public OffsetDateTime withOffsetSameLocal(ZoneOffset other) {
        return of(local, other);
    }

    public OffsetDateTime withOffsetSameInstant(ZoneOffset other) {
        return of(local.plusSeconds(other.getTotalSeconds() - offset.getTotalSeconds()), other);
    }

    public LocalDateTime toLocalDateTime() {
        return local;
    }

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
    public OffsetDateTime with(TemporalAdjuster adjuster) {
        return adjuster instanceof Instant ? ofInstant((Instant) adjuster, offset)
                : (OffsetDateTime) adjuster.adjustInto(this);
    }

    @Override
    public OffsetDateTime with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) {
            return field.adjustInto(this, value);
        } else if (field == INSTANT_SECONDS) {
            return ofInstant(Instant.ofEpochSecond(value, getNano()), offset);
        }
        return field == OFFSET_SECONDS ? of(local, ZoneOffset.ofTotalSeconds(OFFSET_SECONDS.checkValidIntValue(value)))
                : withLocal(local.with(field, value));
    }

    public OffsetDateTime withYear(int year) {
        return withLocal(local.withYear(year));
    }

    public OffsetDateTime withMonth(int month) {
        return withLocal(local.withMonth(month));
    }

    public OffsetDateTime withDayOfMonth(int dayOfMonth) {
        return withLocal(local.withDayOfMonth(dayOfMonth));
    }

    public OffsetDateTime withDayOfYear(int dayOfYear) {
        return withLocal(local.withDayOfYear(dayOfYear));
    }

    public OffsetDateTime withHour(int hour) {
        return withLocal(local.withHour(hour));
    }

    public OffsetDateTime withMinute(int minute) {
        return withLocal(local.withMinute(minute));
    }

    public OffsetDateTime withSecond(int second) {
        return withLocal(local.withSecond(second));
    }

    public OffsetDateTime withNano(int nano) {
        return withLocal(local.withNano(nano));
    }

    public OffsetDateTime truncatedTo(TemporalUnit unit) {
        return withLocal(local.truncatedTo(unit));
    }

    @Override
    public OffsetDateTime plus(long amount, TemporalUnit unit) {
        return unit instanceof ChronoUnit ? withLocal(local.plus(amount, unit)) : unit.addTo(this, amount);
    }

    public OffsetDateTime plusYears(long years) {
        return withLocal(local.plusYears(years));
    }

    public OffsetDateTime plusMonths(long months) {
        return withLocal(local.plusMonths(months));
    }

    public OffsetDateTime plusWeeks(long weeks) {
        return withLocal(local.plusWeeks(weeks));
    }

    public OffsetDateTime plusDays(long days) {
        return withLocal(local.plusDays(days));
    }

    public OffsetDateTime plusHours(long hours) {
        return withLocal(local.plusHours(hours));
    }

    public OffsetDateTime plusMinutes(long minutes) {
        return withLocal(local.plusMinutes(minutes));
    }

    public OffsetDateTime plusSeconds(long seconds) {
        return withLocal(local.plusSeconds(seconds));
    }

    public OffsetDateTime plusNanos(long nanos) {
        return withLocal(local.plusNanos(nanos));
    }

    @Override
    public OffsetDateTime plus(TemporalAmount amount) {
        return (OffsetDateTime) Objects.requireNonNull(amount, "amountToAdd").addTo(this);
    }

    @Override
    public OffsetDateTime minus(TemporalAmount amount) {
        return (OffsetDateTime) Objects.requireNonNull(amount, "amountToSubtract").subtractFrom(this);
    }

    @Override
    public OffsetDateTime minus(long amount, TemporalUnit unit) {
        return amount == Long.MIN_VALUE ? plus(Long.MAX_VALUE, unit).plus(1, unit) : plus(-amount, unit);
    }

    public OffsetDateTime minusYears(long years) {
        return minus(years, YEARS);
    }

    public OffsetDateTime minusMonths(long months) {
        return minus(months, MONTHS);
    }

    public OffsetDateTime minusWeeks(long weeks) {
        return minus(weeks, WEEKS);
    }

    public OffsetDateTime minusDays(long days) {
        return minus(days, DAYS);
    }

    public OffsetDateTime minusHours(long hours) {
        return minus(hours, HOURS);
    }

    public OffsetDateTime minusMinutes(long minutes) {
        return minus(minutes, MINUTES);
    }

    public OffsetDateTime minusSeconds(long seconds) {
        return minus(seconds, SECONDS);
    }

    public OffsetDateTime minusNanos(long nanos) {
        return minus(nanos, NANOS);
    }

    @Override
    public <R> R query(TemporalQuery<R> query) {
        return Answers.timed(this, query, toLocalDate(), toLocalTime(), null);
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return offset.adjustInto(local.adjustInto(temporal));
    }

    @Override
    public long until(Temporal endExclusive, TemporalUnit unit) {
        OffsetDateTime end = from(endExclusive);
        if (!(unit instanceof ChronoUnit)) {
            return unit.between(this, end);
        }
        OffsetDateTime start = this;
        try {
            end = end.withOffsetSameInstant(offset);
        } catch (DateTimeException outOfRange) {
            start = withOffsetSameInstant(end.offset);
        }
        return start.local.until(end.local, unit);
    }

    public String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    public ZonedDateTime atZoneSameInstant(ZoneId zone) {
        return ZonedDateTime.ofInstant(local, offset, zone);
    }

    public ZonedDateTime atZoneSimilarLocal(ZoneId zone) {
        return ZonedDateTime.ofLocal(local, zone, offset);
    }

    public OffsetTime toOffsetTime() {
        return OffsetTime.of(toLocalTime(), offset);
    }

    public ZonedDateTime toZonedDateTime() {
        return ZonedDateTime.of(local, offset);
    }

    public Instant toInstant() {
        return local.toInstant(offset);
    }

    public long toEpochSecond() {
        return local.toEpochSecond(offset);
    }

    @Override
    public int compareTo(OffsetDateTime other) {
        int order = compareInstants(other);
        return order != 0 ? order : local.compareTo(other.local);
    }

    public boolean isAfter(OffsetDateTime other) {
        return compareInstants(other) > 0;
    }

    public boolean isBefore(OffsetDateTime other) {
        return compareInstants(other) < 0;
    }

    public boolean isEqual(OffsetDateTime other) {
        return compareInstants(other) == 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof OffsetDateTime && compareTo((OffsetDateTime) other) == 0;
    }

    @Override
    public int hashCode() {
        return local.hashCode() ^ offset.hashCode();
    }

    @Override
    public String toString() {
        return local.appendTo(new StringBuilder(35)).append(offset.getId()).toString();
    }
}
