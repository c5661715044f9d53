package java.time.chrono;

import static java.time.temporal.ChronoField.ALIGNED_DAY_OF_WEEK_IN_MONTH;
import static java.time.temporal.ChronoField.ALIGNED_DAY_OF_WEEK_IN_YEAR;
import static java.time.temporal.ChronoField.ALIGNED_WEEK_OF_MONTH;
import static java.time.temporal.ChronoField.ALIGNED_WEEK_OF_YEAR;
import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.DAY_OF_WEEK;
import static java.time.temporal.ChronoField.DAY_OF_YEAR;
import static java.time.temporal.ChronoField.EPOCH_DAY;
import static java.time.temporal.ChronoField.ERA;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.PROLEPTIC_MONTH;
import static java.time.temporal.ChronoField.YEAR;
import static java.time.temporal.ChronoField.YEAR_OF_ERA;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.WEEKS;

import java.kvm.time.Parsing;
import java.time.DateTimeException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalField;
import java.util.List;
import java.util.Map;

/** Makes a date of the first set of parsed fields that determines one, and removes those fields. */
final class DateResolver {
    private final Chronology chronology;
    private final Map<TemporalField, Long> values;
    private final boolean isLenient;
    private final boolean isStrict;

    DateResolver(Chronology chronology, Map<TemporalField, Long> values, ResolverStyle style) {
        this.chronology = chronology;
        this.values = values;
        isLenient = style == ResolverStyle.LENIENT;
        isStrict = style == ResolverStyle.STRICT;
    }

    private boolean has(ChronoField field) {
        return values.containsKey(field);
    }

    private int take(ChronoField field) {
        return Parsing.take(values, field, chronology);
    }

    /** How far a field is from 1. Only a lenient one may be out of range. */
    private long takeSteps(ChronoField field) {
        return isLenient ? Parsing.takeSteps(values, field) : take(field) - 1;
    }

    /** Null if the fields are too few. */
    ChronoLocalDate resolve() {
        if (has(EPOCH_DAY)) {
            return chronology.dateEpochDay(values.remove(EPOCH_DAY));
        }
        if (has(PROLEPTIC_MONTH)) {
            splitProlepticMonth(values.remove(PROLEPTIC_MONTH));
        }
        if (has(YEAR_OF_ERA)) {
            joinEra();
        } else if (has(ERA)) {
            chronology.range(ERA).checkValidValue(values.get(ERA), ERA);
        }
        if (!has(YEAR)) {
            return null;
        } else if (has(MONTH_OF_YEAR) && has(DAY_OF_MONTH)) {
            return byDayOfMonth();
        } else if (has(MONTH_OF_YEAR) && has(ALIGNED_WEEK_OF_MONTH)
                && (has(ALIGNED_DAY_OF_WEEK_IN_MONTH) || has(DAY_OF_WEEK))) {
            return byAlignedWeek(MONTH_OF_YEAR, ALIGNED_WEEK_OF_MONTH, ALIGNED_DAY_OF_WEEK_IN_MONTH);
        } else if (has(DAY_OF_YEAR)) {
            int year = take(YEAR);
            return isLenient ? chronology.dateYearDay(year, 1).plus(takeSteps(DAY_OF_YEAR), DAYS)
                    : chronology.dateYearDay(year, take(DAY_OF_YEAR));
        } else if (has(ALIGNED_WEEK_OF_YEAR) && (has(ALIGNED_DAY_OF_WEEK_IN_YEAR) || has(DAY_OF_WEEK))) {
            return byAlignedWeek(YEAR, ALIGNED_WEEK_OF_YEAR, ALIGNED_DAY_OF_WEEK_IN_YEAR);
        }
        return null;
    }

    private void splitProlepticMonth(long months) {
        if (!isLenient) {
            PROLEPTIC_MONTH.checkValidValue(months);
        }
        ChronoLocalDate date = chronology.isIsoBased() ? null
                : chronology.dateEpochDay(0).with(DAY_OF_MONTH, 1).with(PROLEPTIC_MONTH, months);
        Parsing.settle(values, MONTH_OF_YEAR, date == null ? Math.floorMod(months, 12) + 1 : date.get(MONTH_OF_YEAR));
        Parsing.settle(values, YEAR, date == null ? Math.floorDiv(months, 12) : date.get(YEAR));
    }

    private void joinEra() {
        long yearOfEra = values.get(YEAR_OF_ERA);
        if (!isLenient) {
            chronology.range(YEAR_OF_ERA).checkValidValue(yearOfEra, YEAR_OF_ERA);
        }
        if (isStrict && !has(ERA) && !has(YEAR)) {
            return;
        }
        values.remove(YEAR_OF_ERA);
        Parsing.settle(values, YEAR, chronology == IsoChronology.INSTANCE ? isoYear(yearOfEra)
                : anyYear(Math.toIntExact(yearOfEra)));
    }

    private long isoYear(long yearOfEra) {
        long era = has(ERA) ? values.remove(ERA) : has(YEAR) && values.get(YEAR) <= 0 ? 0 : 1;
        if (era != 0 && era != 1) {
            throw new DateTimeException("Invalid value for era: " + era);
        }
        return era == 1 ? yearOfEra : Math.subtractExact(1, yearOfEra);
    }

    /** Without an era, it is that of the year if there is one, and otherwise the latest. */
    private long anyYear(int yearOfEra) {
        if (has(ERA)) {
            return chronology.prolepticYear(chronology.eraOf(take(ERA)), yearOfEra);
        } else if (has(YEAR)) {
            int year = chronology.range(YEAR).checkValidIntValue(values.get(YEAR), YEAR);
            return chronology.prolepticYear(chronology.dateYearDay(year, 1).getEra(), yearOfEra);
        }
        List<Era> eras = chronology.eras();
        return eras.isEmpty() ? yearOfEra : chronology.prolepticYear(eras.get(eras.size() - 1), yearOfEra);
    }

    private ChronoLocalDate byDayOfMonth() {
        int year = take(YEAR);
        if (isLenient) {
            return chronology.date(year, 1, 1).plus(takeSteps(MONTH_OF_YEAR), MONTHS).plus(takeSteps(DAY_OF_MONTH),
                    DAYS);
        }
        int month = take(MONTH_OF_YEAR);
        int day = take(DAY_OF_MONTH);
        boolean mayExceed = !isStrict && day > chronology.range(DAY_OF_MONTH).getSmallestMaximum();
        return chronology.date(year, month, mayExceed ? Math.min(day, chronology.date(year, month, 1).lengthOfMonth())
                : day);
    }

    private ChronoLocalDate byAlignedWeek(ChronoField period, ChronoField week, ChronoField alignedDay) {
        ChronoLocalDate start = chronology.date(take(YEAR), 1, 1);
        if (period == MONTH_OF_YEAR) {
            start = start.plus(takeSteps(MONTH_OF_YEAR), MONTHS);
        }
        long weeks = takeSteps(week);
        // A lenient day of the week counts from 0 on HotSpot.
        ChronoLocalDate date = has(alignedDay) ? start.plus(weeks, WEEKS).plus(takeSteps(alignedDay), DAYS)
                : Parsing.weekday(start, weeks, takeSteps(DAY_OF_WEEK) + (isLenient ? 0 : 1));
        if (isStrict && date.get(period) != start.get(period)) {
            throw new DateTimeException("Strict mode rejected resolved date as it is in a different "
                    + (period == YEAR ? "year" : "month"));
        }
        return date;
    }
}
