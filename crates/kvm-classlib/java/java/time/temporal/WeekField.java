package java.time.temporal;

import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.DAY_OF_WEEK;
import static java.time.temporal.ChronoField.DAY_OF_YEAR;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.YEAR;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.FOREVER;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.WEEKS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.kvm.time.Words;
import java.time.DateTimeException;
import java.time.chrono.ChronoLocalDate;
import java.time.chrono.Chronology;
import java.time.format.ResolverStyle;
import java.util.Locale;
import java.util.Map;

/** One of the five fields of a {@code WeekFields}. The unit of its range tells which. */
final class WeekField implements TemporalField {
    private final WeekFields weeks;
    private final String title;
    private final TemporalUnit baseUnit;
    private final TemporalUnit rangeUnit;
    private final ValueRange range;

    WeekField(WeekFields weeks, String title, TemporalUnit baseUnit, TemporalUnit rangeUnit, ValueRange range) {
        this.weeks = weeks;
        this.title = title;
        this.baseUnit = baseUnit;
        this.rangeUnit = rangeUnit;
        this.range = range;
    }

    /** The field of the days that the weeks are counted in. */
    private ChronoField days() {
        return rangeUnit == MONTHS ? DAY_OF_MONTH : DAY_OF_YEAR;
    }

    private boolean isInCalendarPeriod() {
        return rangeUnit == MONTHS || rangeUnit == YEARS;
    }

    private int localDay(int isoDay) {
        return Math.floorMod(isoDay - weeks.getFirstDayOfWeek().getValue(), 7) + 1;
    }

    private int localDay(TemporalAccessor date) {
        return localDay(date.get(DAY_OF_WEEK));
    }

    /** The place, in the date's month or year, of the day that decides which of those its week belongs to. */
    private int pivot(TemporalAccessor date) {
        return -localDay(date) + date.get(days()) + 8 - weeks.getMinimalDaysInFirstWeek();
    }

    private static int weekWith(int pivot) {
        return Math.floorDiv(pivot + 6, 7);
    }

    private static int lengthOfYear(TemporalAccessor date) {
        return (int) date.range(DAY_OF_YEAR).getMaximum();
    }

    /** The last day of the year before. */
    private static ChronoLocalDate yearBefore(TemporalAccessor date) {
        return Chronology.from(date).date(date).minus(date.get(DAY_OF_YEAR), DAYS);
    }

    @Override
    public long getFrom(TemporalAccessor date) {
        if (rangeUnit == WEEKS) {
            return localDay(date);
        }
        int year = rangeUnit == FOREVER && date.isSupported(DAY_OF_WEEK) ? date.get(YEAR) : 0;
        int pivot = pivot(date);
        if (isInCalendarPeriod()) {
            return weekWith(pivot);
        }
        boolean isInNextYear = pivot > lengthOfYear(date);
        if (rangeUnit == FOREVER) {
            return year + (pivot < 1 ? -1 : isInNextYear ? 1 : 0);
        }
        return isInNextYear ? 1 : weekWith(pivot < 1 ? pivot + lengthOfYear(yearBefore(date)) : pivot);
    }

    @Override
    public ValueRange rangeRefinedBy(TemporalAccessor date) {
        if (rangeUnit == WEEKS || rangeUnit == FOREVER) {
            return range;
        } else if (isInCalendarPeriod()) {
            int firstPivot = firstPivot(pivot(date));
            ValueRange days = date.range(days());
            int shift = 8 - weeks.getMinimalDaysInFirstWeek();
            return ValueRange.of(Math.floorDiv(days.getMinimum() + shift - firstPivot + 6, 7),
                    Math.floorDiv(days.getMaximum() + shift - firstPivot + 6, 7));
        } else if (!date.isSupported(DAY_OF_YEAR)) {
            return ValueRange.of(0, 1, 52, 54);
        }
        int pivot = pivot(date);
        int length = lengthOfYear(date);
        if (pivot < 1) {
            return rangeRefinedBy(yearBefore(date).minus(7, DAYS));
        } else if (pivot > length) {
            return rangeRefinedBy(Chronology.from(date).date(date).plus(14, DAYS));
        }
        return ValueRange.of(1, (length - firstPivot(pivot)) / 7 + 1);
    }

    private static int firstPivot(int anyPivot) {
        return Math.floorMod(anyPivot - 1, 7) + 1;
    }

    @Override
    @SuppressWarnings("unchecked")
    public <R extends Temporal> R adjustInto(R date, long value) {
        int wanted = range.checkValidIntValue(value, this);
        int now = date.get(this);
        if (wanted == now) {
            return date;
        } else if (rangeUnit != FOREVER) {
            return (R) date.plus(wanted - now, baseUnit);
        }
        return (R) date.with(inWeekYear(Chronology.from(date), wanted, date.get(weeks.weekOfWeekBasedYear()),
                localDay(date)));
    }

    /** A week beyond the year's last is taken as the last. */
    private ChronoLocalDate inWeekYear(Chronology chronology, int year, int week, int day) {
        ChronoLocalDate start = chronology.date(year, 1, 1);
        int firstPivot = firstPivot(pivot(start));
        int lastWeek = (start.lengthOfYear() - firstPivot) / 7 + 1;
        return start.plus(firstPivot - 9 + weeks.getMinimalDaysInFirstWeek() + day + (Math.min(week, lastWeek) - 1) * 7,
                DAYS);
    }

    @Override
    public TemporalAccessor resolve(Map<TemporalField, Long> values, TemporalAccessor partial, ResolverStyle style) {
        int value = Math.toIntExact(values.get(this));
        if (rangeUnit == WEEKS) {
            values.put(DAY_OF_WEEK, (long) weeks.getFirstDayOfWeek().plus(range.checkValidIntValue(value, this) - 1)
                    .getValue());
            values.remove(this);
            return null;
        } else if (!values.containsKey(DAY_OF_WEEK)) {
            return null;
        }
        int day = localDay(DAY_OF_WEEK.checkValidIntValue(values.get(DAY_OF_WEEK)));
        Chronology chronology = Chronology.from(partial);
        if (isInCalendarPeriod()) {
            boolean isComplete = values.containsKey(YEAR) && (rangeUnit == YEARS || values.containsKey(MONTH_OF_YEAR));
            return isComplete ? resolveInPeriod(values, chronology, day, style) : null;
        }
        boolean isComplete = !values.containsKey(YEAR) && values.containsKey(weeks.weekBasedYear())
                && values.containsKey(weeks.weekOfWeekBasedYear());
        return isComplete ? resolveInWeekYear(values, chronology, day, style) : null;
    }

    private ChronoLocalDate resolveInPeriod(Map<TemporalField, Long> values, Chronology chronology, int day,
            ResolverStyle style) {
        int year = YEAR.checkValidIntValue(values.remove(YEAR));
        long month = rangeUnit == MONTHS ? values.remove(MONTH_OF_YEAR) : 1;
        long week = values.remove(this);
        values.remove(DAY_OF_WEEK);
        if (style != ResolverStyle.LENIENT) {
            MONTH_OF_YEAR.checkValidValue(month);
            range.checkValidValue(week, this);
        }
        ChronoLocalDate start = chronology.date(year, 1, 1).plus(Math.subtractExact(month, 1L), MONTHS);
        ChronoLocalDate date = start.plus((week - getFrom(start)) * 7 + day - localDay(start), DAYS);
        if (style == ResolverStyle.STRICT && (rangeUnit == MONTHS ? date.get(MONTH_OF_YEAR) != month
                : date.get(YEAR) != year)) {
            throw new DateTimeException("Strict mode rejected resolved date as it is in a different "
                    + (rangeUnit == MONTHS ? "month" : "year"));
        }
        return date;
    }

    private ChronoLocalDate resolveInWeekYear(Map<TemporalField, Long> values, Chronology chronology, int day,
            ResolverStyle style) {
        TemporalField yearField = weeks.weekBasedYear();
        TemporalField weekField = weeks.weekOfWeekBasedYear();
        int year = yearField.range().checkValidIntValue(values.remove(yearField), yearField);
        long week = values.remove(weekField);
        values.remove(DAY_OF_WEEK);
        ChronoLocalDate inFirstWeek = inWeekYear(chronology, year, 1, day);
        if (style != ResolverStyle.LENIENT) {
            weekField.rangeRefinedBy(inFirstWeek).checkValidValue(week, weekField);
        }
        return inFirstWeek.plus(Math.subtractExact(week, 1L), WEEKS);
    }

    @Override
    public String getDisplayName(Locale locale) {
        return Words.ofField(rangeUnit == YEARS ? "Week" : title, locale);
    }

    @Override
    public TemporalUnit getBaseUnit() {
        return baseUnit;
    }

    @Override
    public TemporalUnit getRangeUnit() {
        return rangeUnit;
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
    public boolean isSupportedBy(TemporalAccessor date) {
        return date.isSupported(DAY_OF_WEEK) && (rangeUnit == WEEKS
                || date.isSupported(rangeUnit == FOREVER ? YEAR : days()));
    }

    @Override
    public String toString() {
        return title + '[' + weeks + ']';
    }
}
