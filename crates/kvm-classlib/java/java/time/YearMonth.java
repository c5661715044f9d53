package java.time;

import static java.kvm.time.Refusals.cannotObtain;
import static java.kvm.time.Refusals.requireIso;
import static java.kvm.time.Refusals.unsupported;
import static java.time.temporal.ChronoField.ERA;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.PROLEPTIC_MONTH;
import static java.time.temporal.ChronoField.YEAR;
import static java.time.temporal.ChronoField.YEAR_OF_ERA;
import static java.time.temporal.ChronoUnit.ERAS;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.io.Serializable;
import java.kvm.time.Answers;
import java.kvm.time.Lengths;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.SignStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.time.temporal.ValueRange;
import java.util.Locale;
import java.util.Objects;

/** A month of one year of the ISO calendar. */
public final class YearMonth implements Temporal, TemporalAdjuster, Comparable<YearMonth>, Serializable {
    private final int year;
    private final int month;

    private YearMonth(int year, int month) {
        this.year = year;
        this.month = month;
    }

    public static YearMonth now() {
        return now(Clock.systemDefaultZone());
    }

    public static YearMonth now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static YearMonth now(Clock clock) {
        return from(LocalDate.now(clock));
    }

    public static YearMonth of(int year, Month month) {
        return of(year, Objects.requireNonNull(month, "month").getValue());
    }

    public static YearMonth of(int year, int month) {
        return new YearMonth(YEAR.checkValidIntValue(year), MONTH_OF_YEAR.checkValidIntValue(month));
    }

    public static YearMonth from(TemporalAccessor temporal) {
        try {
            TemporalAccessor iso = LocalDate.inIso(temporal);
            return of(iso.get(YEAR), iso.get(MONTH_OF_YEAR));
        } catch (DateTimeException cause) {
            throw cannotObtain("YearMonth", temporal, cause);
        }
    }

    public static YearMonth parse(CharSequence text) {
        return parse(text, Layout.ISO);
    }

    /** Holds the formatter, which most programs do not need. */
    private static final class Layout {
        static final DateTimeFormatter ISO = new DateTimeFormatterBuilder()
                .appendValue(YEAR, 4, 10, SignStyle.EXCEEDS_PAD)
                .appendLiteral('-').appendValue(MONTH_OF_YEAR, 2)
                .toFormatter(Locale.ROOT);
    }

    public static YearMonth parse(CharSequence text, DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").parse(text, YearMonth::from);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField ? field == YEAR || field == MONTH_OF_YEAR || field == PROLEPTIC_MONTH
                || field == YEAR_OF_ERA || field == ERA : field != null && field.isSupportedBy(this);
    }

    @Override
    public boolean isSupported(TemporalUnit unit) {
        return unit instanceof ChronoUnit ? unit == ERAS || Lengths.monthsIn((ChronoUnit) unit) > 0
                : unit != null && unit.isSupportedBy(this);
    }

    @Override
    public ValueRange range(TemporalField field) {
        return field == YEAR_OF_ERA ? Year.rangeInEra(year) : Temporal.super.range(field);
    }

    @Override
    public int get(TemporalField field) {
        return range(field).checkValidIntValue(getLong(field), field);
    }

    @Override
    public long getLong(TemporalField field) {
        if (!(field instanceof ChronoField)) {
            return field.getFrom(this);
        }
        return field == MONTH_OF_YEAR ? month : field == PROLEPTIC_MONTH ? prolepticMonth() : Year.valueOf(field, year);
    }

    private long prolepticMonth() {
        return year * 12L + month - 1;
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

    public boolean isLeapYear() {
        return IsoDays.isLeap(year);
    }

    public boolean isValidDay(int dayOfMonth) {
        return dayOfMonth >= 1 && dayOfMonth <= lengthOfMonth();
    }

    public int lengthOfMonth() {
        return IsoDays.inMonth(month, isLeapYear());
    }

    public int lengthOfYear() {
        return isLeapYear() ? 366 : 365;
    }

    @Override
    public YearMonth with(TemporalAdjuster adjuster) {
        return (YearMonth) adjuster.adjustInto(this);
    }

    @Override
    public YearMonth with(TemporalField field, long value) {
        if (!(field instanceof ChronoField)) {
            return field.adjustInto(this, value);
        }
        ((ChronoField) field).checkValidValue(value);
        return field.getBaseUnit() == MONTHS ? plusMonths(value - getLong(field))
                : withYear(Year.adjusted(year, field, value));
    }

    public YearMonth withYear(int year) {
        return of(year, month);
    }

    public YearMonth withMonth(int month) {
        return of(year, month);
    }

    @Override
    public YearMonth plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) {
            return unit.addTo(this, amount);
        } else if (unit == ERAS) {
            return with(ERA, Math.addExact(getLong(ERA), amount));
        }
        return unit == MONTHS ? plusMonths(amount) : plusYears(Year.yearsIn(amount, unit));
    }

    public YearMonth plusYears(long years) {
        return new YearMonth(YEAR.checkValidIntValue(year + years), month);
    }

    public YearMonth plusMonths(long months) {
        long total = prolepticMonth() + months;
        return new YearMonth(YEAR.checkValidIntValue(Math.floorDiv(total, 12)), Math.floorMod(total, 12) + 1);
    }

    @Override
    public YearMonth plus(TemporalAmount amount) {
        return (YearMonth) Objects.requireNonNull(amount, "amountToAdd").addTo(this);
    }

    @Override
    public YearMonth minus(TemporalAmount amount) {
        return (YearMonth) Objects.requireNonNull(amount, "amountToSubtract").subtractFrom(this);
    }

    @Override
    public YearMonth minus(long amount, TemporalUnit unit) {
        return amount == Long.MIN_VALUE ? plus(Long.MAX_VALUE, unit).plus(1, unit) : plus(-amount, unit);
    }

    public YearMonth minusYears(long years) {
        return minus(years, YEARS);
    }

    public YearMonth minusMonths(long months) {
        return minus(months, MONTHS);
    }

    @Override
    public <R> R query(TemporalQuery<R> query) {
        return Answers.local(this, query, IsoChronology.INSTANCE, MONTHS);
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        requireIso(temporal);
        return temporal.with(PROLEPTIC_MONTH, prolepticMonth());
    }

    @Override
    public long until(Temporal endExclusive, TemporalUnit unit) {
        YearMonth end = from(endExclusive);
        if (!(unit instanceof ChronoUnit)) {
            return unit.between(this, end);
        }
        return unit == ERAS ? end.getLong(ERA) - getLong(ERA) : inUnit(end.prolepticMonth() - prolepticMonth(), unit);
    }

    static long inUnit(long months, TemporalUnit unit) {
        int length = Lengths.monthsIn((ChronoUnit) unit);
        if (length == 0) {
            throw unsupported(unit);
        }
        return months / length;
    }

    public String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    public LocalDate atDay(int dayOfMonth) {
        return LocalDate.of(year, month, dayOfMonth);
    }

    public LocalDate atEndOfMonth() {
        return atDay(lengthOfMonth());
    }

    @Override
    public int compareTo(YearMonth other) {
        return year != other.year ? year - other.year : month - other.month;
    }

    public boolean isAfter(YearMonth other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(YearMonth other) {
        return compareTo(other) < 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof YearMonth && compareTo((YearMonth) other) == 0;
    }

    @Override
    public int hashCode() {
        return year ^ month << 27;
    }

    @Override
    public String toString() {
        return IsoText.pair(IsoText.year(new StringBuilder(), year).append('-'), month).toString();
    }
}
