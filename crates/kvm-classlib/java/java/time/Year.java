package java.time;

import static java.kvm.time.Refusals.cannotObtain;
import static java.kvm.time.Refusals.requireIso;
import static java.kvm.time.Refusals.unsupported;
import static java.time.temporal.ChronoField.ERA;
import static java.time.temporal.ChronoField.YEAR;
import static java.time.temporal.ChronoField.YEAR_OF_ERA;
import static java.time.temporal.ChronoUnit.ERAS;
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

/** A year of the ISO calendar. */
public final class Year implements Temporal, TemporalAdjuster, Comparable<Year>, Serializable {
    public static final int MIN_VALUE = -999_999_999;
    public static final int MAX_VALUE = 999_999_999;

    private final int year;

    private Year(int year) {
        this.year = year;
    }

    public static Year now() {
        return now(Clock.systemDefaultZone());
    }

    public static Year now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static Year now(Clock clock) {
        return new Year(LocalDate.now(clock).getYear());
    }

    public static Year of(int isoYear) {
        return new Year(YEAR.checkValidIntValue(isoYear));
    }

    public static Year from(TemporalAccessor temporal) {
        try {
            return of(LocalDate.inIso(temporal).get(YEAR));
        } catch (DateTimeException cause) {
            throw cannotObtain("Year", temporal, cause);
        }
    }

    public static Year parse(CharSequence text) {
        return parse(text, Layout.ISO);
    }

    /** Holds the formatter, which most programs do not need. */
    private static final class Layout {
        static final DateTimeFormatter ISO = new DateTimeFormatterBuilder()
                .parseLenient().appendValue(YEAR, 1, 10, SignStyle.NORMAL)
                .toFormatter(Locale.ROOT);
    }

    public static Year parse(CharSequence text, DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").parse(text, Year::from);
    }

    public static boolean isLeap(long year) {
        return IsoDays.isLeap(year);
    }

    public int getValue() {
        return year;
    }

    static ValueRange rangeInEra(int year) {
        return ValueRange.of(1, year <= 0 ? MAX_VALUE + 1 : MAX_VALUE);
    }

    /** The value of a field that depends on the year alone. */
    static int valueOf(TemporalField field, int year) {
        if (field == YEAR) {
            return year;
        } else if (field == YEAR_OF_ERA) {
            return year >= 1 ? year : 1 - year;
        } else if (field == ERA) {
            return year >= 1 ? 1 : 0;
        }
        throw unsupported(field);
    }

    /** The year in which such a field has another value. */
    static int adjusted(int year, TemporalField field, long value) {
        if (valueOf(field, year) == value) {
            return year;
        }
        return (int) (field == ERA ? 1 - year : field == YEAR_OF_ERA && year < 1 ? 1 - value : value);
    }

    /** Converts an amount of years, decades, centuries or millennia. */
    static long yearsIn(long amount, TemporalUnit unit) {
        return Math.multiplyExact(amount, yearsIn(unit));
    }

    private static int yearsIn(TemporalUnit unit) {
        int years = Lengths.monthsIn((ChronoUnit) unit) / 12;
        if (years == 0) {
            throw unsupported(unit);
        }
        return years;
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField ? field == YEAR || field == YEAR_OF_ERA || field == ERA
                : field != null && field.isSupportedBy(this);
    }

    @Override
    public boolean isSupported(TemporalUnit unit) {
        return unit instanceof ChronoUnit ? unit == ERAS || Lengths.monthsIn((ChronoUnit) unit) >= 12
                : unit != null && unit.isSupportedBy(this);
    }

    @Override
    public ValueRange range(TemporalField field) {
        return field == YEAR_OF_ERA ? rangeInEra(year) : Temporal.super.range(field);
    }

    @Override
    public int get(TemporalField field) {
        return range(field).checkValidIntValue(getLong(field), field);
    }

    @Override
    public long getLong(TemporalField field) {
        return field instanceof ChronoField ? valueOf(field, year) : field.getFrom(this);
    }

    public boolean isLeap() {
        return isLeap(year);
    }

    public boolean isValidMonthDay(MonthDay monthDay) {
        return monthDay != null && monthDay.isValidYear(year);
    }

    public int length() {
        return isLeap() ? 366 : 365;
    }

    @Override
    public Year with(TemporalAdjuster adjuster) {
        return (Year) adjuster.adjustInto(this);
    }

    @Override
    public Year with(TemporalField field, long value) {
        return field instanceof ChronoField ? of(adjusted(year, field, ((ChronoField) field).checkValidValue(value)))
                : field.adjustInto(this, value);
    }

    @Override
    public Year plus(long amount, TemporalUnit unit) {
        if (!(unit instanceof ChronoUnit)) {
            return unit.addTo(this, amount);
        }
        return unit == ERAS ? with(ERA, Math.addExact(getLong(ERA), amount)) : plusYears(yearsIn(amount, unit));
    }

    public Year plusYears(long years) {
        return years == 0 ? this : new Year(YEAR.checkValidIntValue(year + years));
    }

    @Override
    public Year plus(TemporalAmount amount) {
        return (Year) Objects.requireNonNull(amount, "amountToAdd").addTo(this);
    }

    @Override
    public Year minus(TemporalAmount amount) {
        return (Year) Objects.requireNonNull(amount, "amountToSubtract").subtractFrom(this);
    }

    @Override
    public Year minus(long amount, TemporalUnit unit) {
        return amount == Long.MIN_VALUE ? plus(Long.MAX_VALUE, unit).plus(1, unit) : plus(-amount, unit);
    }

    public Year minusYears(long years) {
        return minus(years, YEARS);
    }

    @Override
    public <R> R query(TemporalQuery<R> query) {
        return Answers.local(this, query, IsoChronology.INSTANCE, YEARS);
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        requireIso(temporal);
        return temporal.with(YEAR, year);
    }

    @Override
    public long until(Temporal endExclusive, TemporalUnit unit) {
        Year end = from(endExclusive);
        if (!(unit instanceof ChronoUnit)) {
            return unit.between(this, end);
        }
        return unit == ERAS ? end.getLong(ERA) - getLong(ERA) : (end.year - year) / yearsIn(unit);
    }

    public String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    public LocalDate atDay(int dayOfYear) {
        return LocalDate.ofYearDay(year, dayOfYear);
    }

    public YearMonth atMonth(Month month) {
        return YearMonth.of(year, month);
    }

    public YearMonth atMonth(int month) {
        return YearMonth.of(year, month);
    }

    public LocalDate atMonthDay(MonthDay monthDay) {
        return monthDay.atYear(year);
    }

    @Override
    public int compareTo(Year other) {
        return year - other.year;
    }

    public boolean isAfter(Year other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(Year other) {
        return compareTo(other) < 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Year && year == ((Year) other).year;
    }

    @Override
    public int hashCode() {
        return year;
    }

    @Override
    public String toString() {
        return Integer.toString(year);
    }
}
