package java.time;

import static java.kvm.time.Lengths.DAYS_PER_CYCLE;
import static java.kvm.time.Lengths.SECONDS_PER_DAY;
import static java.kvm.time.Refusals.cannotObtain;
import static java.kvm.time.Refusals.tooLargeForInt;
import static java.time.temporal.ChronoField.ALIGNED_WEEK_OF_MONTH;
import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.DAY_OF_YEAR;
import static java.time.temporal.ChronoField.EPOCH_DAY;
import static java.time.temporal.ChronoField.ERA;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.PROLEPTIC_MONTH;
import static java.time.temporal.ChronoField.YEAR;
import static java.time.temporal.ChronoField.YEAR_OF_ERA;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.ERAS;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.WEEKS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.io.Serializable;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.time.chrono.IsoEra;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQueries;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import java.time.zone.ZoneOffsetTransition;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A date of the ISO calendar. */
public final class LocalDate implements Temporal, TemporalAdjuster, ChronoLocalDate, Serializable {
    public static final LocalDate MIN = new LocalDate(Year.MIN_VALUE, 1, 1);
    public static final LocalDate MAX = new LocalDate(Year.MAX_VALUE, 12, 31);
    public static final LocalDate EPOCH = new LocalDate(1970, 1, 1);

    private final int year;
    private final byte month;
    private final byte day;

    LocalDate(int year, int month, int day) {
        this.year = year;
        this.month = (byte) month;
        this.day = (byte) day;
    }

    public static LocalDate now() {
        return now(Clock.systemDefaultZone());
    }

    public static LocalDate now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static LocalDate now(Clock clock) {
        return ofInstant(Instant.now(clock), clock.getZone());
    }

    public static LocalDate of(int year, Month month, int dayOfMonth) {
        return of(year, Objects.requireNonNull(month, "month").getValue(), dayOfMonth);
    }

    public static LocalDate of(int year, int month, int dayOfMonth) {
        if (year < Year.MIN_VALUE || year > Year.MAX_VALUE || month < 1 || month > 12 || dayOfMonth < 1
                || dayOfMonth > 28 && dayOfMonth > IsoDays.inMonth(month, IsoDays.isLeap(year))) {
            YEAR.checkValidValue(year);
            MONTH_OF_YEAR.checkValidValue(month);
            DAY_OF_MONTH.checkValidValue(dayOfMonth);
            throw new DateTimeException(dayOfMonth == 29 ? "Invalid date 'February 29' as '" + year
                    + "' is not a leap year" : "Invalid date '" + Month.of(month) + " " + dayOfMonth + "'");
        }
        return new LocalDate(year, month, dayOfMonth);
    }

    /** A day beyond the month's end is taken as its last. */
    private static LocalDate clipped(int year, int month, int day) {
        return new LocalDate(year, month, day <= 28 ? day
                : Math.min(day, IsoDays.inMonth(month, IsoDays.isLeap(year))));
    }

    public static LocalDate ofYearDay(int year, int dayOfYear) {
        YEAR.checkValidValue(year);
        if (DAY_OF_YEAR.checkValidValue(dayOfYear) == 366 && !IsoDays.isLeap(year)) {
            throw new DateTimeException("Invalid date 'DayOfYear 366' as '" + year + "' is not a leap year");
        }
        return ofEpochDay(IsoDays.epochDay(year, 1, dayOfYear));
    }

    public static LocalDate ofInstant(Instant instant, ZoneId zone) {
        return ofEpochDay(Math.floorDiv(instant.getEpochSecond() + ZoneId.offsetAt(instant, zone).getTotalSeconds(),
                SECONDS_PER_DAY));
    }

    public static LocalDate ofEpochDay(long epochDay) {
        long date = IsoDays.split(epochDay == (int) epochDay ? epochDay : EPOCH_DAY.checkValidValue(epochDay));
        return new LocalDate(IsoDays.year(date), IsoDays.month(date), IsoDays.day(date));
    }

    public static LocalDate from(TemporalAccessor temporal) {
        LocalDate date = temporal instanceof LocalDate ? (LocalDate) temporal
                : Objects.requireNonNull(temporal, "temporal").query(TemporalQueries.localDate());
        if (date == null) {
            throw cannotObtain("LocalDate", temporal, null);
        }
        return date;
    }

    /** The value itself, unless its fields are those of another calendar. */
    static TemporalAccessor inIso(TemporalAccessor temporal) {
        return Chronology.from(temporal) == IsoChronology.INSTANCE ? temporal : from(temporal);
    }

    public static LocalDate parse(CharSequence text) {
        LocalDate usual = IsoText.readDate(Objects.requireNonNull(text, "text"), text.length());
        return usual != null ? usual : parse(text, DateTimeFormatter.ISO_LOCAL_DATE);
    }

    public static LocalDate parse(CharSequence text, DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").parse(text, LocalDate::from);
    }

    @Override
    public ValueRange range(TemporalField field) {
        if (field == DAY_OF_MONTH) {
            return ValueRange.of(1, lengthOfMonth());
        } else if (field == DAY_OF_YEAR) {
            return ValueRange.of(1, lengthOfYear());
        } else if (field == ALIGNED_WEEK_OF_MONTH) {
            return ValueRange.of(1, (lengthOfMonth() + 6) / 7);
        }
        return field == YEAR_OF_ERA ? Year.rangeInEra(year) : ChronoLocalDate.super.range(field);
    }

    @Override
    public int get(TemporalField field) {
        if (field == EPOCH_DAY || field == PROLEPTIC_MONTH) {
            throw tooLargeForInt(field);
        }
        return field instanceof ChronoField ? (int) getLong(field) : ChronoLocalDate.super.get(field);
    }

    @Override
    public long getLong(TemporalField field) {
        if (!(field instanceof ChronoField)) {
            return field.getFrom(this);
        }
        switch ((ChronoField) field) {
            case DAY_OF_WEEK: return getDayOfWeek().getValue();
            case ALIGNED_DAY_OF_WEEK_IN_MONTH: return (day - 1) % 7 + 1;
            case ALIGNED_DAY_OF_WEEK_IN_YEAR: return (getDayOfYear() - 1) % 7 + 1;
            case DAY_OF_MONTH: return day;
            case DAY_OF_YEAR: return getDayOfYear();
            case EPOCH_DAY: return toEpochDay();
            case ALIGNED_WEEK_OF_MONTH: return (day + 6) / 7;
            case ALIGNED_WEEK_OF_YEAR: return (getDayOfYear() + 6) / 7;
            case MONTH_OF_YEAR: return month;
            case PROLEPTIC_MONTH: return prolepticMonth();
            default: return Year.valueOf(field, year);
        }
    }

    private long prolepticMonth() {
        return year * 12L + month - 1;
    }

    @Override
    public IsoChronology getChronology() {
        return IsoChronology.INSTANCE;
    }

    @Override
    public IsoEra getEra() {
        return year >= 1 ? IsoEra.CE : IsoEra.BCE;
    }

    public int getYear() {
        return year;
    }

    public int getMonthValue() {
        return month;
    }

    public Month getMonth() {
        return Month.of(month);
    }

    public int getDayOfMonth() {
        return day;
    }

    public int getDayOfYear() {
        return IsoDays.before(month, isLeapYear()) + day;
    }

    public DayOfWeek getDayOfWeek() {
        return DayOfWeek.THURSDAY.plus(toEpochDay());
    }

    @Override
    public boolean isLeapYear() {
        return IsoDays.isLeap(year);
    }

    @Override
    public int lengthOfMonth() {
        return IsoDays.inMonth(month, isLeapYear());
    }

    @Override
    public int lengthOfYear() {
        return isLeapYear() ? 366 : 365;
    }

    @Override
    public LocalDate with(TemporalAdjuster adjuster) {
        return (LocalDate) (adjuster instanceof LocalDate ? adjuster : adjuster.adjustInto(this));
    }

    @Override
    public LocalDate with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) {
            return field.adjustInto(this, value);
        }
        ((ChronoField) field).checkValidValue(value);
        switch ((ChronoField) field) {
            case DAY_OF_WEEK:
            case ALIGNED_DAY_OF_WEEK_IN_MONTH:
            case ALIGNED_DAY_OF_WEEK_IN_YEAR:
            case ALIGNED_WEEK_OF_MONTH:
            case ALIGNED_WEEK_OF_YEAR:
            case PROLEPTIC_MONTH: return plus(value - getLong(field), field.getBaseUnit());
            case DAY_OF_MONTH: return withDayOfMonth((int) value);
            case DAY_OF_YEAR: return withDayOfYear((int) value);
            case EPOCH_DAY: return ofEpochDay(value);
            case MONTH_OF_YEAR: return withMonth((int) value);
            default: return withYear(Year.adjusted(year, field, value));
        }
    }

    public LocalDate withYear(int year) {
        return year == this.year ? this : clipped(YEAR.checkValidIntValue(year), month, day);
    }

    public LocalDate withMonth(int month) {
        return month == this.month ? this : clipped(year, MONTH_OF_YEAR.checkValidIntValue(month), day);
    }

    public LocalDate withDayOfMonth(int dayOfMonth) {
        return dayOfMonth == day ? this : of(year, month, dayOfMonth);
    }

    public LocalDate withDayOfYear(int dayOfYear) {
        return dayOfYear == getDayOfYear() ? this : ofYearDay(year, dayOfYear);
    }

    @Override
    public LocalDate plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) {
            return unit.addTo(this, amount);
        }
        switch ((ChronoUnit) unit) {
            case DAYS: return plusDays(amount);
            case WEEKS: return plusWeeks(amount);
            case MONTHS: return plusMonths(amount);
            case ERAS: return with(ERA, Math.addExact(getLong(ERA), amount));
            default: return plusYears(Year.yearsIn(amount, unit));
        }
    }

    public LocalDate plusYears(long years) {
        return years == 0 ? this : clipped(YEAR.checkValidIntValue(year + years), month, day);
    }

    public LocalDate plusMonths(long months) {
        long total = prolepticMonth() + months;
        return months == 0 ? this : clipped(YEAR.checkValidIntValue(Math.floorDiv(total, 12)),
                Math.floorMod(total, 12) + 1, day);
    }

    public LocalDate plusWeeks(long weeks) {
        return plusDays(Math.multiplyExact(weeks, 7));
    }

    public LocalDate plusDays(long days) {
        long sum = day + days;
        if (sum >= 1 && sum <= 28) {
            return days == 0 ? this : new LocalDate(year, month, (int) sum);
        }
        return days == 0 ? this : ofEpochDay(Math.addExact(toEpochDay(), days));
    }

    @Override
    public LocalDate plus(TemporalAmount amount) {
        return (LocalDate) Objects.requireNonNull(amount, "amountToAdd").addTo(this);
    }

    @Override
    public LocalDate minus(TemporalAmount amount) {
        return (LocalDate) Objects.requireNonNull(amount, "amountToSubtract").subtractFrom(this);
    }

    @Override
    public LocalDate minus(long amount, TemporalUnit unit) {
        return amount == Long.MIN_VALUE ? plus(Long.MAX_VALUE, unit).plus(1, unit) : plus(-amount, unit);
    }

    public LocalDate minusYears(long years) {
        return minus(years, YEARS);
    }

    public LocalDate minusMonths(long months) {
        return minus(months, MONTHS);
    }

    public LocalDate minusWeeks(long weeks) {
        return minus(weeks, WEEKS);
    }

    public LocalDate minusDays(long days) {
        return minus(days, DAYS);
    }

    @Override
    public long until(Temporal endExclusive, TemporalUnit unit) {
        LocalDate end = from(endExclusive);
        if (!(unit instanceof ChronoUnit)) {
            return unit.between(this, end);
        } else if (unit == DAYS || unit == WEEKS) {
            return (end.toEpochDay() - toEpochDay()) / (unit == DAYS ? 1 : 7);
        }
        return unit == ERAS ? end.getLong(ERA) - getLong(ERA) : YearMonth.inUnit(monthsUntil(end), unit);
    }

    private long monthsUntil(LocalDate end) {
        long months = end.prolepticMonth() - prolepticMonth();
        return months > 0 && end.day < day ? months - 1 : months < 0 && end.day > day ? months + 1 : months;
    }

    @Override
    public Period until(ChronoLocalDate endDateExclusive) {
        LocalDate end = from(endDateExclusive);
        long months = monthsUntil(end);
        int days = end.day - day;
        if (months != end.prolepticMonth() - prolepticMonth()) {
            days = days < 0 ? (int) (end.toEpochDay() - plusMonths(months).toEpochDay()) : days - end.lengthOfMonth();
        }
        return Period.of(Math.toIntExact(months / 12), (int) (months % 12), days);
    }

    public Stream<LocalDate> datesUntil(LocalDate endExclusive) {
        if (endExclusive.isBefore(this)) {
            throw new IllegalArgumentException(endExclusive + " < " + this);
        }
        return LongStream.range(toEpochDay(), endExclusive.toEpochDay()).mapToObj(LocalDate::ofEpochDay);
    }

    public Stream<LocalDate> datesUntil(LocalDate endExclusive, Period step) {
        if (step.isZero()) {
            throw new IllegalArgumentException("step is zero");
        }
        long span = endExclusive.toEpochDay() - toEpochDay();
        long months = step.toTotalMonths();
        long days = step.getDays();
        if (Long.signum(months) * Long.signum(days) < 0) {
            throw new IllegalArgumentException("period months and days are of opposite sign");
        } else if (span == 0) {
            return Stream.empty();
        }
        int direction = months > 0 || days > 0 ? 1 : -1;
        if (Long.signum(span) != direction) {
            throw new IllegalArgumentException(endExclusive + (direction < 0 ? " > " : " < ") + this);
        }
        // Months of average length give a count that is at most one out.
        long count = Math.max(0, span * 4800 / (months * DAYS_PER_CYCLE + days * 4800) - 1);
        while (isShortOf(endExclusive, months * count, days * count, direction)) {
            count++;
        }
        return LongStream.range(0, count).mapToObj(index -> plusMonths(months * index).plusDays(days * index));
    }

    private boolean isShortOf(LocalDate end, long months, long days, int direction) {
        return PROLEPTIC_MONTH.range().isValidValue(prolepticMonth() + months)
                && Long.signum(end.toEpochDay() - plusMonths(months).toEpochDay() - days) == direction;
    }

    @Override
    public LocalDateTime atTime(LocalTime time) {
        return LocalDateTime.of(this, time);
    }

    public LocalDateTime atTime(int hour, int minute) {
        return atTime(LocalTime.of(hour, minute));
    }

    public LocalDateTime atTime(int hour, int minute, int second) {
        return atTime(LocalTime.of(hour, minute, second));
    }

    public LocalDateTime atTime(int hour, int minute, int second, int nanoOfSecond) {
        return atTime(LocalTime.of(hour, minute, second, nanoOfSecond));
    }

    public OffsetDateTime atTime(OffsetTime time) {
        return time.atDate(this);
    }

    public LocalDateTime atStartOfDay() {
        return atTime(LocalTime.MIDNIGHT);
    }

    public ZonedDateTime atStartOfDay(ZoneId zone) {
        ZoneOffsetTransition change = Objects.requireNonNull(zone, "zone").getRules().getTransition(atStartOfDay());
        return ZonedDateTime.of(change != null && change.isGap() ? change.getDateTimeAfter() : atStartOfDay(), zone);
    }

    @Override
    public long toEpochDay() {
        return IsoDays.epochDay(year, month, day);
    }

    public long toEpochSecond(LocalTime time, ZoneOffset offset) {
        return toEpochDay() * SECONDS_PER_DAY + Objects.requireNonNull(time, "time")
                .toSecondOfDay() - Objects.requireNonNull(offset, "offset").getTotalSeconds();
    }

    @Override
    public int compareTo(ChronoLocalDate other) {
        return other instanceof LocalDate ? compare((LocalDate) other) : ChronoLocalDate.super.compareTo(other);
    }

    int compare(LocalDate other) {
        return year != other.year ? year - other.year : month != other.month ? month - other.month : day - other.day;
    }

    @Override
    public boolean isAfter(ChronoLocalDate other) {
        return other instanceof LocalDate ? compare((LocalDate) other) > 0 : ChronoLocalDate.super.isAfter(other);
    }

    @Override
    public boolean isBefore(ChronoLocalDate other) {
        return other instanceof LocalDate ? compare((LocalDate) other) < 0 : ChronoLocalDate.super.isBefore(other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof LocalDate && compare((LocalDate) other) == 0;
    }

    @Override
    public int hashCode() {
        return year & -2048 ^ (year << 11) + (month << 6) + day;
    }

    StringBuilder appendTo(StringBuilder out) {
        return IsoText.date(out, year, month, day);
    }

    @Override
    public String toString() {
        return appendTo(new StringBuilder()).toString();
    }
}
