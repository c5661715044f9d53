package java.time;

import static java.kvm.time.Lengths.NANOS_PER_DAY;
import static java.kvm.time.Lengths.NANOS_PER_HOUR;
import static java.kvm.time.Lengths.NANOS_PER_MINUTE;
import static java.kvm.time.Lengths.NANOS_PER_SECOND;
import static java.kvm.time.Lengths.SECONDS_PER_DAY;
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
import java.kvm.time.Lengths;
import java.time.chrono.ChronoLocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import java.util.Objects;

/** A date of the ISO calendar with a time of day. */
public final class LocalDateTime implements Temporal, TemporalAdjuster, ChronoLocalDateTime<LocalDate>, Serializable {
    public static final LocalDateTime MIN = new LocalDateTime(LocalDate.MIN, LocalTime.MIN);
    public static final LocalDateTime MAX = new LocalDateTime(LocalDate.MAX, LocalTime.MAX);

    private final LocalDate date;
    private final LocalTime time;

    private LocalDateTime(LocalDate date, LocalTime time) {
        this.date = date;
        this.time = time;
    }

    public static LocalDateTime now() {
        return now(Clock.systemDefaultZone());
    }

    public static LocalDateTime now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static LocalDateTime now(Clock clock) {
        return ofInstant(Instant.now(clock), clock.getZone());
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0, 0);
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static LocalDateTime of(int year, Month month, int day, int hour, int minute, int second, int nano) {
        return new LocalDateTime(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute) {
        return of(year, month, day, hour, minute, 0, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second, int nano) {
        return new LocalDateTime(LocalDate.of(year, month, day), LocalTime.of(hour, minute, second, nano));
    }

    public static LocalDateTime of(LocalDate date, LocalTime time) {
        return new LocalDateTime(Objects.requireNonNull(date, "date"), Objects.requireNonNull(time, "time"));
    }

    public static LocalDateTime ofInstant(Instant instant, ZoneId zone) {
        ZoneOffset offset = ZoneId.offsetAt(instant, zone);
        return ofEpochSecond(instant.getEpochSecond(), instant.getNano(), offset);
    }

    public static LocalDateTime ofEpochSecond(long epochSecond, int nanoOfSecond, ZoneOffset offset) {
        long local = epochSecond + Objects.requireNonNull(offset, "offset").getTotalSeconds();
        if (nanoOfSecond < 0 || nanoOfSecond >= NANOS_PER_SECOND) {
            NANO_OF_SECOND.checkValidValue(nanoOfSecond);
        }
        long day = Math.floorDiv(local, (long) SECONDS_PER_DAY);
        return new LocalDateTime(LocalDate.ofEpochDay(day),
                LocalTime.create((int) (local - day * SECONDS_PER_DAY), nanoOfSecond));
    }

    public static LocalDateTime from(TemporalAccessor temporal) {
        if (temporal instanceof LocalDateTime) {
            return (LocalDateTime) temporal;
        }
        try {
            return new LocalDateTime(LocalDate.from(temporal), LocalTime.from(temporal));
        } catch (DateTimeException cause) {
            throw cannotObtain("LocalDateTime", temporal, cause);
        }
    }

    public static LocalDateTime parse(CharSequence text) {
        LocalDateTime usual = IsoText.readDateTime(Objects.requireNonNull(text, "text"), text.length());
        return usual != null ? usual : parse(text, DateTimeFormatter.ISO_LOCAL_DATE_TIME);
    }

    public static LocalDateTime parse(CharSequence text, DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").parse(text, LocalDateTime::from);
    }

    private LocalDateTime with(LocalDate newDate, LocalTime newTime) {
        return newDate == date && newTime == time ? this : new LocalDateTime(newDate, newTime);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField ? field != INSTANT_SECONDS && field != OFFSET_SECONDS
                : field != null && field.isSupportedBy(this);
    }

    @Override
    public ValueRange range(TemporalField field) {
        return !(field instanceof ChronoField) ? field.rangeRefinedBy(this) : field.isTimeBased() ? time.range(field)
                : date.range(field);
    }

    @Override
    public int get(TemporalField field) {
        return !(field instanceof ChronoField) ? ChronoLocalDateTime.super.get(field)
                : field.isTimeBased() ? time.get(field) : date.get(field);
    }

    @Override
    public long getLong(TemporalField field) {
        return !(field instanceof ChronoField) ? field.getFrom(this) : field.isTimeBased() ? time.getLong(field)
                : date.getLong(field);
    }

    @Override
    public LocalDate toLocalDate() {
        return date;
    }

    public int getYear() {
        return date.getYear();
    }

    public int getMonthValue() {
        return date.getMonthValue();
    }

    public Month getMonth() {
        return date.getMonth();
    }

    public int getDayOfMonth() {
        return date.getDayOfMonth();
    }

    public int getDayOfYear() {
        return date.getDayOfYear();
    }

    public DayOfWeek getDayOfWeek() {
        return date.getDayOfWeek();
    }

    @Override
    public LocalTime toLocalTime() {
        return time;
    }

    public int getHour() {
        return time.getHour();
    }

    public int getMinute() {
        return time.getMinute();
    }

    public int getSecond() {
        return time.getSecond();
    }

    public int getNano() {
        return time.getNano();
    }

    @Override
    public LocalDateTime with(TemporalAdjuster adjuster) {
        if (adjuster instanceof LocalDate) {
            return with((LocalDate) adjuster, time);
        } else if (adjuster instanceof LocalTime) {
            return with(date, (LocalTime) adjuster);
        }
        return (LocalDateTime) (adjuster instanceof LocalDateTime ? adjuster : adjuster.adjustInto(this));
    }

    @Override
    public LocalDateTime with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) {
            return field.adjustInto(this, value);
        }
        return field.isTimeBased() ? with(date, time.with(field, value)) : with(date.with(field, value), time);
    }

    public LocalDateTime withYear(int year) {
        return with(date.withYear(year), time);
    }

    public LocalDateTime withMonth(int month) {
        return with(date.withMonth(month), time);
    }

    public LocalDateTime withDayOfMonth(int dayOfMonth) {
        return with(date.withDayOfMonth(dayOfMonth), time);
    }

    public LocalDateTime withDayOfYear(int dayOfYear) {
        return with(date.withDayOfYear(dayOfYear), time);
    }

    public LocalDateTime withHour(int hour) {
        return with(date, time.withHour(hour));
    }

    public LocalDateTime withMinute(int minute) {
        return with(date, time.withMinute(minute));
    }

    public LocalDateTime withSecond(int second) {
        return with(date, time.withSecond(second));
    }

    public LocalDateTime withNano(int nano) {
        return with(date, time.withNano(nano));
    }

    public LocalDateTime truncatedTo(TemporalUnit unit) {
        return with(date, time.truncatedTo(unit));
    }

    private LocalDateTime plus(long amount, long nanosEach) {
        if (amount == 0) {
            return this;
        }
        long perDay = NANOS_PER_DAY / nanosEach;
        long nanos = time.toNanoOfDay() + amount % perDay * nanosEach;
        int carry = nanos < 0 ? -1 : nanos >= NANOS_PER_DAY ? 1 : 0;
        return with(date.plusDays(amount / perDay + carry), LocalTime.ofNanoOfDay(nanos - carry * NANOS_PER_DAY));
    }

    @Override
    public LocalDateTime plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) {
            return unit.addTo(this, amount);
        }
        return unit.isTimeBased() ? plus(amount, Lengths.nanosIn((ChronoUnit) unit))
                : with(date.plus(amount, unit), time);
    }

    public LocalDateTime plusYears(long years) {
        return with(date.plusYears(years), time);
    }

    public LocalDateTime plusMonths(long months) {
        return with(date.plusMonths(months), time);
    }

    public LocalDateTime plusWeeks(long weeks) {
        return with(date.plusWeeks(weeks), time);
    }

    public LocalDateTime plusDays(long days) {
        return with(date.plusDays(days), time);
    }

    public LocalDateTime plusHours(long hours) {
        return plus(hours, NANOS_PER_HOUR);
    }

    public LocalDateTime plusMinutes(long minutes) {
        return plus(minutes, NANOS_PER_MINUTE);
    }

    public LocalDateTime plusSeconds(long seconds) {
        return plus(seconds, NANOS_PER_SECOND);
    }

    public LocalDateTime plusNanos(long nanos) {
        return plus(nanos, 1);
    }

    @Override
    public LocalDateTime plus(TemporalAmount amount) {
        return (LocalDateTime) Objects.requireNonNull(amount, "amountToAdd").addTo(this);
    }

    @Override
    public LocalDateTime minus(TemporalAmount amount) {
        return (LocalDateTime) Objects.requireNonNull(amount, "amountToSubtract").subtractFrom(this);
    }

    @Override
    public LocalDateTime minus(long amount, TemporalUnit unit) {
        return amount == Long.MIN_VALUE ? plus(Long.MAX_VALUE, unit).plus(1, unit) : plus(-amount, unit);
    }

    public LocalDateTime minusYears(long years) {
        return minus(years, YEARS);
    }

    public LocalDateTime minusMonths(long months) {
        return minus(months, MONTHS);
    }

    public LocalDateTime minusWeeks(long weeks) {
        return minus(weeks, WEEKS);
    }

    public LocalDateTime minusDays(long days) {
        return minus(days, DAYS);
    }

    public LocalDateTime minusHours(long hours) {
        return minus(hours, HOURS);
    }

    public LocalDateTime minusMinutes(long minutes) {
        return minus(minutes, MINUTES);
    }

    public LocalDateTime minusSeconds(long seconds) {
        return minus(seconds, SECONDS);
    }

    public LocalDateTime minusNanos(long nanos) {
        return minus(nanos, NANOS);
    }

    @Override
    public long until(Temporal endExclusive, TemporalUnit unit) {
        LocalDateTime end = from(endExclusive);
        if (!(unit instanceof ChronoUnit)) {
            return unit.between(this, end);
        } else if (unit.isTimeBased()) {
            return Lengths.count(end.toEpochSecond(ZoneOffset.UTC) - toEpochSecond(ZoneOffset.UTC),
                    end.getNano() - getNano(), unit);
        }
        // A last day that is not complete does not count.
        int direction = Integer.signum(end.date.compare(date));
        return date.until(end.time.compareTo(time) == -direction ? end.date.plusDays(-direction) : end.date, unit);
    }

    public OffsetDateTime atOffset(ZoneOffset offset) {
        return OffsetDateTime.of(this, offset);
    }

    @Override
    public ZonedDateTime atZone(ZoneId zone) {
        return ZonedDateTime.of(this, zone);
    }

    @Override
    public int compareTo(ChronoLocalDateTime<?> other) {
        if (!(other instanceof LocalDateTime)) {
            return ChronoLocalDateTime.super.compareTo(other);
        }
        int order = date.compare(((LocalDateTime) other).date);
        return order != 0 ? order : time.compareTo(((LocalDateTime) other).time);
    }

    @Override
    public boolean isAfter(ChronoLocalDateTime<?> other) {
        return other instanceof LocalDateTime ? compareTo(other) > 0 : ChronoLocalDateTime.super.isAfter(other);
    }

    @Override
    public boolean isBefore(ChronoLocalDateTime<?> other) {
        return other instanceof LocalDateTime ? compareTo(other) < 0 : ChronoLocalDateTime.super.isBefore(other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LocalDateTime && compareTo((LocalDateTime) other) == 0;
    }

    @Override
    public int hashCode() {
        return date.hashCode() ^ time.hashCode();
    }

    StringBuilder appendTo(StringBuilder out) {
        return time.appendTo(date.appendTo(out).append('T'));
    }

    @Override
    public String toString() {
        return appendTo(new StringBuilder(29)).toString();
    }
}
