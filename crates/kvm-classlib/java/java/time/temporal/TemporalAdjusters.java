package java.time.temporal;

import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.DAY_OF_WEEK;
import static java.time.temporal.ChronoField.DAY_OF_YEAR;
import static java.time.temporal.ChronoUnit.DAYS;
import static java.time.temporal.ChronoUnit.MONTHS;
import static java.time.temporal.ChronoUnit.YEARS;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Objects;
import java.util.function.UnaryOperator;

public final class TemporalAdjusters {
    private TemporalAdjusters() {}

    public static TemporalAdjuster ofDateAdjuster(UnaryOperator<LocalDate> dateBasedAdjuster) {
        Objects.requireNonNull(dateBasedAdjuster, "dateBasedAdjuster");
        return date -> date.with(dateBasedAdjuster.apply(LocalDate.from(date)));
    }

    public static TemporalAdjuster firstDayOfMonth() {
        return date -> date.with(DAY_OF_MONTH, 1);
    }

    public static TemporalAdjuster lastDayOfMonth() {
        return date -> last(date, DAY_OF_MONTH);
    }

    public static TemporalAdjuster firstDayOfNextMonth() {
        return date -> date.with(DAY_OF_MONTH, 1).plus(1, MONTHS);
    }

    public static TemporalAdjuster firstDayOfYear() {
        return date -> date.with(DAY_OF_YEAR, 1);
    }

    public static TemporalAdjuster lastDayOfYear() {
        return date -> last(date, DAY_OF_YEAR);
    }

    public static TemporalAdjuster firstDayOfNextYear() {
        return date -> date.with(DAY_OF_YEAR, 1).plus(1, YEARS);
    }

    public static TemporalAdjuster firstInMonth(DayOfWeek dayOfWeek) {
        return dayOfWeekInMonth(1, dayOfWeek);
    }

    public static TemporalAdjuster lastInMonth(DayOfWeek dayOfWeek) {
        return dayOfWeekInMonth(-1, dayOfWeek);
    }

    public static TemporalAdjuster dayOfWeekInMonth(int ordinal, DayOfWeek dayOfWeek) {
        int day = Objects.requireNonNull(dayOfWeek, "dayOfWeek").getValue();
        return date -> {
            Temporal edge = ordinal >= 0 ? date.with(DAY_OF_MONTH, 1) : last(date, DAY_OF_MONTH);
            int ahead = day - edge.get(DAY_OF_WEEK);
            return edge.plus(ordinal >= 0 ? (ahead + 7) % 7 + (ordinal - 1L) * 7 : (ahead - 7) % 7 + (ordinal + 1L) * 7,
                    DAYS);
        };
    }

    public static TemporalAdjuster next(DayOfWeek dayOfWeek) {
        return seek(dayOfWeek.getValue(), 1, 7);
    }

    public static TemporalAdjuster nextOrSame(DayOfWeek dayOfWeek) {
        return seek(dayOfWeek.getValue(), 1, 0);
    }

    public static TemporalAdjuster previous(DayOfWeek dayOfWeek) {
        return seek(dayOfWeek.getValue(), -1, 7);
    }

    public static TemporalAdjuster previousOrSame(DayOfWeek dayOfWeek) {
        return seek(dayOfWeek.getValue(), -1, 0);
    }

    private static TemporalAdjuster seek(int day, int direction, int daysIfSame) {
        return date -> {
            int distance = ((day - date.get(DAY_OF_WEEK)) * direction + 7) % 7;
            int days = distance == 0 ? daysIfSame : distance;
            return days == 0 ? date : date.plus(days * direction, DAYS);
        };
    }

    private static Temporal last(Temporal date, ChronoField field) {
        return date.with(field, date.range(field).getMaximum());
    }
}
