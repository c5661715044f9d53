package java.time.zone;

import static java.kvm.time.Lengths.SECONDS_PER_DAY;

import java.io.Serializable;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.Objects;

/** A change of a zone's clocks that comes back each year. */
public final class ZoneOffsetTransitionRule implements Serializable {
    private final Month month;
    /** From the month's end if it is negative. */
    private final int day;
    /** Null for a fixed date. */
    private final DayOfWeek dayOfWeek;
    private final LocalTime time;
    private final boolean isEndOfDay;
    private final TimeDefinition definition;
    private final ZoneOffset standard;
    private final ZoneOffset before;
    private final ZoneOffset after;

    /** The clock that a rule's time is read on. */
    public enum TimeDefinition {
        UTC, WALL, STANDARD;

        public LocalDateTime createDateTime(LocalDateTime dateTime, ZoneOffset standardOffset, ZoneOffset wallOffset) {
            return this == WALL ? dateTime : dateTime.plusSeconds(wallOffset.getTotalSeconds() - (this == UTC ? 0
                    : standardOffset.getTotalSeconds()));
        }
    }

    private ZoneOffsetTransitionRule(Month month, int day, DayOfWeek dayOfWeek, LocalTime time, boolean isEndOfDay,
            TimeDefinition definition, ZoneOffset standard, ZoneOffset before, ZoneOffset after) {
        this.month = Objects.requireNonNull(month, "month");
        this.day = day;
        this.dayOfWeek = dayOfWeek;
        this.time = Objects.requireNonNull(time, "time");
        this.isEndOfDay = isEndOfDay;
        this.definition = Objects.requireNonNull(definition, "timeDefinition");
        this.standard = Objects.requireNonNull(standard, "standardOffset");
        this.before = Objects.requireNonNull(before, "offsetBefore");
        this.after = Objects.requireNonNull(after, "offsetAfter");
        if (day < -28 || day > 31 || day == 0) {
            throw new IllegalArgumentException(
                    "Day of month indicator must be between -28 and 31 inclusive excluding zero");
        } else if (isEndOfDay && !time.equals(LocalTime.MIDNIGHT)) {
            throw new IllegalArgumentException("Time must be midnight when end of day flag is true");
        } else if (time.getNano() != 0) {
            throw new IllegalArgumentException("Time's nano-of-second must be zero");
        }
    }

    public static ZoneOffsetTransitionRule of(Month month, int day, DayOfWeek dayOfWeek, LocalTime time,
            boolean isEndOfDay, TimeDefinition definition, ZoneOffset standard, ZoneOffset before, ZoneOffset after) {
        return new ZoneOffsetTransitionRule(month, day, dayOfWeek, time, isEndOfDay, definition, standard, before,
                after);
    }

    public Month getMonth() {
        return month;
    }

    public int getDayOfMonthIndicator() {
        return day;
    }

    public DayOfWeek getDayOfWeek() {
        return dayOfWeek;
    }

    public LocalTime getLocalTime() {
        return time;
    }

    public boolean isMidnightEndOfDay() {
        return isEndOfDay;
    }

    public TimeDefinition getTimeDefinition() {
        return definition;
    }

    public ZoneOffset getStandardOffset() {
        return standard;
    }

    public ZoneOffset getOffsetBefore() {
        return before;
    }

    public ZoneOffset getOffsetAfter() {
        return after;
    }

    public ZoneOffsetTransition createTransition(int year) {
        LocalDate date = LocalDate.of(year, month, day > 0 ? day : month.length(Year.isLeap(year)) + 1 + day);
        int ahead = dayOfWeek == null ? 0 : dayOfWeek.getValue() - date.getDayOfWeek().getValue();
        int days = (ahead + (day > 0 ? 7 : -7)) % 7 + (isEndOfDay ? 1 : 0);
        ZoneOffset clock = definition == TimeDefinition.UTC ? ZoneOffset.UTC
                : definition == TimeDefinition.STANDARD ? standard : before;
        return new ZoneOffsetTransition(date.toEpochSecond(time, clock) + days * SECONDS_PER_DAY, before, after);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof ZoneOffsetTransitionRule)) {
            return false;
        }
        ZoneOffsetTransitionRule that = (ZoneOffsetTransitionRule) other;
        return month == that.month && day == that.day && dayOfWeek == that.dayOfWeek && time.equals(that.time)
                && isEndOfDay == that.isEndOfDay && definition == that.definition && standard.equals(that.standard)
                && before.equals(that.before) && after.equals(that.after);
    }

    @Override
    public int hashCode() {
        return Objects.hash(month.ordinal(), day, time, standard, before, after);
    }

    @Override
    public String toString() {
        String date = dayOfWeek == null ? month + " " + day : day > 0 ? dayOfWeek + " on or after " + month + " " + day
                : dayOfWeek + " on or before last day " + (day == -1 ? "" : "minus " + (-day - 1) + " ") + "of "
                + month;
        return "TransitionRule[" + (before.compareTo(after) > 0 ? "Gap " : "Overlap ") + before + " to " + after + ", "
                + date + " at " + (isEndOfDay ? "24:00" : time) + " " + definition + ", standard offset " + standard
                + ']';
    }
}
