package java.time.temporal;

import static java.time.temporal.ChronoField.YEAR;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.FOREVER;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.WEEKS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.io.Serializable;
import java.kvm.Weeks;
import java.time.DayOfWeek;
import java.util.Calendar;
import java.util.Locale;
import java.util.Objects;

/** A way to count weeks: the day that they start on, and how much of the first must be in its year or month. */
public final class WeekFields implements Serializable {
    /** There is one instance of each, since the fields are compared by identity. */
    private static final WeekFields[] MADE = new WeekFields[7 * 7];

    public static final WeekFields ISO = of(DayOfWeek.MONDAY, 4);
    public static final WeekFields SUNDAY_START = of(DayOfWeek.SUNDAY, 1);
    public static final TemporalUnit WEEK_BASED_YEARS = IsoFields.WEEK_BASED_YEARS;

    private final DayOfWeek firstDay;
    private final int minimalDays;
    private final TemporalField dayOfWeek = new WeekField(this, "DayOfWeek", DAYS, WEEKS, ValueRange.of(1, 7));
    private final TemporalField weekOfMonth = new WeekField(this, "WeekOfMonth", WEEKS, MONTHS,
            ValueRange.of(0, 1, 4, 6));
    private final TemporalField weekOfYear = new WeekField(this, "WeekOfYear", WEEKS, YEARS,
            ValueRange.of(0, 1, 52, 54));
    private final TemporalField weekOfWeekBasedYear = new WeekField(this, "WeekOfWeekBasedYear", WEEKS,
            IsoFields.WEEK_BASED_YEARS, ValueRange.of(1, 52, 53));
    private final TemporalField weekBasedYear = new WeekField(this, "WeekBasedYear", IsoFields.WEEK_BASED_YEARS,
            FOREVER, YEAR.range());

    private WeekFields(DayOfWeek firstDay, int minimalDays) {
        this.firstDay = firstDay;
        this.minimalDays = minimalDays;
    }

    public static WeekFields of(Locale locale) {
        Weeks weeks = Weeks.of(Objects.requireNonNull(locale, "locale"));
        return of(DayOfWeek.SUNDAY.plus(weeks.firstDay - Calendar.SUNDAY), weeks.minimalDays);
    }

    public static WeekFields of(DayOfWeek firstDayOfWeek, int minimalDaysInFirstWeek) {
        if (minimalDaysInFirstWeek < 1 || minimalDaysInFirstWeek > 7) {
            throw new IllegalArgumentException("Minimal number of days is invalid");
        }
        int index = firstDayOfWeek.ordinal() * 7 + minimalDaysInFirstWeek - 1;
        synchronized (MADE) {
            if (MADE[index] == null) {
                MADE[index] = new WeekFields(firstDayOfWeek, minimalDaysInFirstWeek);
            }
            return MADE[index];
        }
    }

    public DayOfWeek getFirstDayOfWeek() {
        return firstDay;
    }

    public int getMinimalDaysInFirstWeek() {
        return minimalDays;
    }

    public TemporalField dayOfWeek() {
        return dayOfWeek;
    }

    public TemporalField weekOfMonth() {
        return weekOfMonth;
    }

    public TemporalField weekOfYear() {
        return weekOfYear;
    }

    public TemporalField weekOfWeekBasedYear() {
        return weekOfWeekBasedYear;
    }

    public TemporalField weekBasedYear() {
        return weekBasedYear;
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return firstDay.ordinal() * 7 + minimalDays;
    }

    @Override
    public String toString() {
        return "WeekFields[" + firstDay + ',' + minimalDays + ']';
    }
}
