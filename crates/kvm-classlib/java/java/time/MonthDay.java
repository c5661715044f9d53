package java.time;

import static java.kvm.time.Refusals.cannotObtain;
import static java.kvm.time.Refusals.requireIso;
import static java.kvm.time.Refusals.unsupported;
import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;

import java.io.Serializable;
import java.kvm.time.Answers;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.ValueRange;
import java.util.Locale;
import java.util.Objects;

/** A day of the ISO calendar that comes back each year, or each leap year. */
public final class MonthDay implements TemporalAccessor, TemporalAdjuster, Comparable<MonthDay>, Serializable {
    private final int month;
    private final int day;

    private MonthDay(int month, int day) {
        this.month = month;
        this.day = day;
    }

    public static MonthDay now() {
        return now(Clock.systemDefaultZone());
    }

    public static MonthDay now(ZoneId zone) {
        return now(Clock.system(zone));
    }

    public static MonthDay now(Clock clock) {
        return from(LocalDate.now(clock));
    }

    public static MonthDay of(Month month, int dayOfMonth) {
        if (Objects.requireNonNull(month, "month").maxLength() < DAY_OF_MONTH.checkValidValue(dayOfMonth)) {
            throw new DateTimeException("Illegal value for DayOfMonth field, value " + dayOfMonth
                    + " is not valid for month " + month);
        }
        return new MonthDay(month.getValue(), dayOfMonth);
    }

    public static MonthDay of(int month, int dayOfMonth) {
        return of(Month.of(month), dayOfMonth);
    }

    public static MonthDay from(TemporalAccessor temporal) {
        try {
            TemporalAccessor iso = LocalDate.inIso(temporal);
            return of(iso.get(MONTH_OF_YEAR), iso.get(DAY_OF_MONTH));
        } catch (DateTimeException cause) {
            throw cannotObtain("MonthDay", temporal, cause);
        }
    }

    public static MonthDay parse(CharSequence text) {
        return parse(text, Layout.ISO);
    }

    /** Holds the formatter, which most programs do not need. */
    private static final class Layout {
        static final DateTimeFormatter ISO = new DateTimeFormatterBuilder()
                .appendLiteral("--").appendValue(MONTH_OF_YEAR, 2)
                .appendLiteral('-').appendValue(DAY_OF_MONTH, 2)
                .toFormatter(Locale.ROOT);
    }

    public static MonthDay parse(CharSequence text, DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").parse(text, MonthDay::from);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field instanceof ChronoField ? field == MONTH_OF_YEAR || field == DAY_OF_MONTH
                : field != null && field.isSupportedBy(this);
    }

    @Override
    public ValueRange range(TemporalField field) {
        return field == DAY_OF_MONTH ? ValueRange.of(1, getMonth().minLength(), getMonth().maxLength())
                : TemporalAccessor.super.range(field);
    }

    @Override
    public int get(TemporalField field) {
        return range(field).checkValidIntValue(getLong(field), field);
    }

    @Override
    public long getLong(TemporalField field) {
        if (!(field instanceof ChronoField)) {
            return field.getFrom(this);
        } else if (!isSupported(field)) {
            throw unsupported(field);
        }
        return field == DAY_OF_MONTH ? day : month;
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

    public boolean isValidYear(int year) {
        return day <= IsoDays.inMonth(month, IsoDays.isLeap(year));
    }

    public MonthDay withMonth(int month) {
        return with(Month.of(month));
    }

    public MonthDay with(Month month) {
        return new MonthDay(Objects.requireNonNull(month, "month").getValue(), Math.min(day, month.maxLength()));
    }

    public MonthDay withDayOfMonth(int dayOfMonth) {
        return of(month, dayOfMonth);
    }

    @Override
    public <R> R query(TemporalQuery<R> query) {
        return Answers.local(this, query, IsoChronology.INSTANCE, null);
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        requireIso(temporal);
        Temporal inMonth = temporal.with(MONTH_OF_YEAR, month);
        return inMonth.with(DAY_OF_MONTH, Math.min(day, inMonth.range(DAY_OF_MONTH).getMaximum()));
    }

    public String format(DateTimeFormatter formatter) {
        return Objects.requireNonNull(formatter, "formatter").format(this);
    }

    public LocalDate atYear(int year) {
        return LocalDate.of(year, month, isValidYear(year) ? day : 28);
    }

    @Override
    public int compareTo(MonthDay other) {
        return month != other.month ? month - other.month : day - other.day;
    }

    public boolean isAfter(MonthDay other) {
        return compareTo(other) > 0;
    }

    public boolean isBefore(MonthDay other) {
        return compareTo(other) < 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MonthDay && compareTo((MonthDay) other) == 0;
    }

    @Override
    public int hashCode() {
        return (month << 6) + day;
    }

    @Override
    public String toString() {
        return IsoText.pair(IsoText.pair(new StringBuilder("--"), month).append('-'), day).toString();
    }
}
