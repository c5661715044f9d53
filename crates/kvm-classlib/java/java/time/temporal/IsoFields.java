package java.time.temporal;

import static java.kvm.time.Refusals.unsupported;
import static java.time.temporal.ChronoField.DAY_OF_WEEK;
import static java.time.temporal.ChronoField.DAY_OF_YEAR;
import static java.time.temporal.ChronoField.EPOCH_DAY;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.YEAR;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.FOREVER;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.WEEKS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.kvm.time.Words;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.chrono.Chronology;
import java.time.format.ResolverStyle;
import java.util.Locale;
import java.util.Map;

/** Quarters, and the weeks of ISO 8601. */
public final class IsoFields {
    public static final TemporalField DAY_OF_QUARTER = Field.DAY_OF_QUARTER;
    public static final TemporalField QUARTER_OF_YEAR = Field.QUARTER_OF_YEAR;
    public static final TemporalField WEEK_OF_WEEK_BASED_YEAR = Field.WEEK_OF_WEEK_BASED_YEAR;
    public static final TemporalField WEEK_BASED_YEAR = Field.WEEK_BASED_YEAR;
    public static final TemporalUnit WEEK_BASED_YEARS = Unit.WEEK_BASED_YEARS;
    public static final TemporalUnit QUARTER_YEARS = Unit.QUARTER_YEARS;

    private IsoFields() {}

    private static boolean isIso(TemporalAccessor temporal) {
        return Chronology.from(temporal).isIsoBased();
    }

    private static void checkIso(TemporalAccessor temporal) {
        if (!isIso(temporal)) {
            throw new DateTimeException("Resolve requires ISO based chronology: " + Chronology.from(temporal));
        }
    }

    /** A week belongs to the year of its Thursday. This is that day's place in the date's own year, from 0. */
    private static int thursdayOf(LocalDate date) {
        return date.getDayOfYear() + 3 - date.getDayOfWeek().getValue();
    }

    private static int weekYearOf(LocalDate date) {
        int thursday = thursdayOf(date);
        return date.getYear() + (thursday < 0 ? -1 : thursday >= date.lengthOfYear() ? 1 : 0);
    }

    private static int weekOf(LocalDate date) {
        int thursday = thursdayOf(date);
        return thursday < 0 ? weeksIn(date.getYear() - 1) : thursday >= date.lengthOfYear() ? 1 : thursday / 7 + 1;
    }

    private static int weeksIn(int year) {
        DayOfWeek first = LocalDate.of(year, 1, 1).getDayOfWeek();
        return first == DayOfWeek.THURSDAY || first == DayOfWeek.WEDNESDAY && Year.isLeap(year) ? 53 : 52;
    }

    /** Streams hold this class's name. */
    private enum Field implements TemporalField {
        DAY_OF_QUARTER("DayOfQuarter", ValueRange.of(1, 90, 92)),
        QUARTER_OF_YEAR("QuarterOfYear", ValueRange.of(1, 4)),
        WEEK_OF_WEEK_BASED_YEAR("WeekOfWeekBasedYear", ValueRange.of(1, 52, 53)),
        WEEK_BASED_YEAR("WeekBasedYear", YEAR.range());

        private final String title;
        private final ValueRange range;

        Field(String title, ValueRange range) {
            this.title = title;
            this.range = range;
        }

        @Override
        public String getDisplayName(Locale locale) {
            return Words.ofField(this == WEEK_OF_WEEK_BASED_YEAR ? "Week" : title, locale);
        }

        @Override
        public TemporalUnit getBaseUnit() {
            return this == DAY_OF_QUARTER ? DAYS : this == QUARTER_OF_YEAR ? Unit.QUARTER_YEARS
                    : this == WEEK_BASED_YEAR ? Unit.WEEK_BASED_YEARS : WEEKS;
        }

        @Override
        public TemporalUnit getRangeUnit() {
            return this == DAY_OF_QUARTER ? Unit.QUARTER_YEARS : this == QUARTER_OF_YEAR ? YEARS
                    : this == WEEK_BASED_YEAR ? FOREVER : Unit.WEEK_BASED_YEARS;
        }

        @Override
        public ValueRange range() {
            return range;
        }

        @Override
        public boolean isDateBased() {
            return true;
        }

        @Override
        public boolean isTimeBased() {
            return false;
        }

        @Override
        public boolean isSupportedBy(TemporalAccessor temporal) {
            boolean hasFields = this == DAY_OF_QUARTER ? temporal.isSupported(DAY_OF_YEAR)
                    && temporal.isSupported(MONTH_OF_YEAR) && temporal.isSupported(YEAR)
                    : temporal.isSupported(this == QUARTER_OF_YEAR ? MONTH_OF_YEAR : EPOCH_DAY);
            return hasFields && isIso(temporal);
        }

        private void check(TemporalAccessor temporal) {
            if (!isSupportedBy(temporal)) {
                throw unsupported(this);
            }
        }

        @Override
        public ValueRange rangeRefinedBy(TemporalAccessor temporal) {
            check(temporal);
            if (this == DAY_OF_QUARTER) {
                long quarter = temporal.getLong(QUARTER_OF_YEAR);
                return ValueRange.of(1, quarter > 2 ? 92 : quarter == 2 || Year.isLeap(temporal.getLong(YEAR)) ? 91
                        : 90);
            }
            return this == WEEK_OF_WEEK_BASED_YEAR ? ValueRange.of(1, weeksIn(weekYearOf(LocalDate.from(temporal))))
                    : range;
        }

        @Override
        public long getFrom(TemporalAccessor temporal) {
            check(temporal);
            if (this == DAY_OF_QUARTER) {
                Month first = Month.of(temporal.get(MONTH_OF_YEAR)).firstMonthOfQuarter();
                return temporal.get(DAY_OF_YEAR) - first.firstDayOfYear(Year.isLeap(temporal.getLong(YEAR))) + 1;
            } else if (this == QUARTER_OF_YEAR) {
                return (temporal.getLong(MONTH_OF_YEAR) + 2) / 3;
            }
            return this == WEEK_BASED_YEAR ? weekYearOf(LocalDate.from(temporal)) : weekOf(LocalDate.from(temporal));
        }

        @Override
        @SuppressWarnings("unchecked")
        public <R extends Temporal> R adjustInto(R temporal, long value) {
            if (this == WEEK_OF_WEEK_BASED_YEAR) {
                return WEEKS.addTo(temporal, range.checkValidValue(value, this) - getFrom(temporal));
            }
            long change = -getFrom(temporal) + range.checkValidValue(value, this);
            if (this == DAY_OF_QUARTER) {
                return DAY_OF_YEAR.adjustInto(temporal, temporal.getLong(DAY_OF_YEAR) + change);
            } else if (this == QUARTER_OF_YEAR) {
                return MONTH_OF_YEAR.adjustInto(temporal, temporal.getLong(MONTH_OF_YEAR) + change * 3);
            }
            LocalDate date = LocalDate.from(temporal);
            int week = Math.min(weekOf(date), weeksIn((int) value));
            LocalDate inFirstWeek = LocalDate.of((int) value, 1, 4);
            int days = date.getDayOfWeek().getValue() - inFirstWeek.getDayOfWeek().getValue() + (week - 1) * 7;
            return (R) temporal.with(inFirstWeek.plusDays(days));
        }

        @Override
        public TemporalAccessor resolve(Map<TemporalField, Long> values, TemporalAccessor partial,
                ResolverStyle style) {
            if (this == DAY_OF_QUARTER && values.containsKey(YEAR) && values.containsKey(QUARTER_OF_YEAR)) {
                checkIso(partial);
                return inQuarter(YEAR.checkValidIntValue(values.remove(YEAR)), values.remove(QUARTER_OF_YEAR),
                        values.remove(this), style);
            } else if (this == WEEK_OF_WEEK_BASED_YEAR && values.containsKey(WEEK_BASED_YEAR)
                    && values.containsKey(DAY_OF_WEEK)) {
                checkIso(partial);
                int year = YEAR.range().checkValidIntValue(values.remove(WEEK_BASED_YEAR), WEEK_BASED_YEAR);
                return inWeek(year, values.remove(this), values.remove(DAY_OF_WEEK), style);
            }
            return null;
        }

        private LocalDate inQuarter(int year, long quarter, long day, ResolverStyle style) {
            LocalDate start = LocalDate.of(year, 1, 1);
            if (style == ResolverStyle.LENIENT) {
                return start.plusMonths(Math.multiplyExact(Math.subtractExact(quarter, 1L), 3L))
                        .plusDays(Math.subtractExact(day, 1L));
            }
            start = start.plusMonths((QUARTER_OF_YEAR.range.checkValidValue(quarter, QUARTER_OF_YEAR) - 1) * 3);
            return start.plusDays((style == ResolverStyle.STRICT ? rangeRefinedBy(start) : range).checkValidValue(day,
                    this) - 1);
        }

        private LocalDate inWeek(int year, long week, long day, ResolverStyle style) {
            LocalDate inFirstWeek = LocalDate.of(year, 1, 4);
            if (style != ResolverStyle.LENIENT) {
                DAY_OF_WEEK.checkValidValue(day);
                (style == ResolverStyle.STRICT ? rangeRefinedBy(inFirstWeek) : range).checkValidValue(week, this);
            }
            return inFirstWeek.plusWeeks(Math.subtractExact(week, 1L))
                    .plusDays(Math.subtractExact(day, (long) inFirstWeek.getDayOfWeek().getValue()));
        }

        @Override
        public String toString() {
            return title;
        }
    }

    /** Streams hold this class's name. */
    private enum Unit implements TemporalUnit {
        WEEK_BASED_YEARS,
        QUARTER_YEARS;

        @Override
        public Duration getDuration() {
            return YEARS.getDuration().dividedBy(this == QUARTER_YEARS ? 4 : 1);
        }

        @Override
        public boolean isDurationEstimated() {
            return true;
        }

        @Override
        public boolean isDateBased() {
            return true;
        }

        @Override
        public boolean isTimeBased() {
            return false;
        }

        @Override
        public boolean isSupportedBy(Temporal temporal) {
            return temporal.isSupported(EPOCH_DAY) && isIso(temporal);
        }

        @Override
        @SuppressWarnings("unchecked")
        public <R extends Temporal> R addTo(R temporal, long amount) {
            if (this == QUARTER_YEARS) {
                return (R) temporal.plus(amount / 4, YEARS).plus(amount % 4 * 3, MONTHS);
            }
            return (R) temporal.with(WEEK_BASED_YEAR, Math.addExact(temporal.get(WEEK_BASED_YEAR), amount));
        }

        @Override
        public long between(Temporal start, Temporal end) {
            if (start.getClass() != end.getClass()) {
                return start.until(end, this);
            }
            return this == QUARTER_YEARS ? start.until(end, MONTHS) / 3
                    : Math.subtractExact(end.getLong(WEEK_BASED_YEAR), start.getLong(WEEK_BASED_YEAR));
        }

        @Override
        public String toString() {
            return this == QUARTER_YEARS ? "QuarterYears" : "WeekBasedYears";
        }
    }
}
