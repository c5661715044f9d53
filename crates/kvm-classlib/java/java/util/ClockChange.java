package java.util;

import java.io.Serializable;

/** The moment in each year at which the summer time of a {@link SimpleTimeZone} starts, or that at which it ends. */
final class ClockChange implements Serializable {
    static final ClockChange NONE = new ClockChange("", 0, 0, 0, 0, SimpleTimeZone.WALL_TIME);

    // The ways to name a day, numbered as SimpleTimeZone.toString shows them.
    private static final int NO_DAY = 0;
    private static final int DATE = 1;
    private static final int NTH_WEEKDAY = 2;
    private static final int WEEKDAY_FROM_DATE = 3;
    private static final int WEEKDAY_UP_TO_DATE = 4;

    final int timeMode;
    private final int mode;
    private final int month;
    private final int day;
    private final int dayOfWeek;
    private final int time;

    /** The signs of {@code day} and {@code dayOfWeek} choose the mode. */
    ClockChange(String which, int month, int day, int dayOfWeek, int time, int timeMode) {
        mode = day == 0 ? NO_DAY : dayOfWeek == 0 ? DATE : dayOfWeek > 0 ? NTH_WEEKDAY
                : day > 0 ? WEEKDAY_FROM_DATE : WEEKDAY_UP_TO_DATE;
        this.month = month;
        this.day = mode == WEEKDAY_UP_TO_DATE ? -day : day;
        this.dayOfWeek = mode >= WEEKDAY_FROM_DATE ? -dayOfWeek : dayOfWeek;
        this.time = time;
        this.timeMode = timeMode;
        if (exists()) {
            check(which + " month ", month, Calendar.JANUARY, Calendar.DECEMBER);
            check(which + " time ", time, 0, Days.MILLIS);
            check(which + " day of week ", this.dayOfWeek, 0, Calendar.SATURDAY);
            if (mode == NTH_WEEKDAY) {
                check(which + " day of week in month ", day, -5, 5);
            } else {
                check(which + " day ", this.day, 1, Days.inMonth(1970, month, true));
            }
        }
    }

    private static void check(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException("Illegal " + what + value);
        }
    }

    boolean exists() {
        return mode != NO_DAY;
    }

    /** Takes the offsets that hold just before the change. */
    long instant(int year, boolean gregorian, int rawOffset, int saving) {
        long offset = timeMode == SimpleTimeZone.UTC_TIME ? 0 : rawOffset;
        return dayIn(year, gregorian) * Days.MILLIS + time - offset - (timeMode == SimpleTimeZone.WALL_TIME ? saving : 0);
    }

    private long dayIn(int year, boolean gregorian) {
        long eve = Days.first(year, month, gregorian) - 1;
        switch (mode) {
            case DATE:
                return eve + day;
            case NTH_WEEKDAY:
                return Days.onOrBefore(eve + day * 7 + (day < 0 ? Days.inMonth(year, month, gregorian) + 7 : 0), dayOfWeek);
            case WEEKDAY_FROM_DATE:
                return Days.onOrBefore(eve + day + 6, dayOfWeek);
            default:
                return Days.onOrBefore(eve + day, dayOfWeek);
        }
    }

    boolean isLike(ClockChange that) {
        return mode == that.mode && month == that.month && day == that.day && dayOfWeek == that.dayOfWeek
                && time == that.time && timeMode == that.timeMode;
    }

    String describe(String which) {
        String key = ',' + which;
        return key + "Mode=" + mode + key + "Month=" + month + key + "Day=" + day + key + "DayOfWeek=" + dayOfWeek
                + key + "Time=" + time + key + "TimeMode=" + timeMode;
    }
}
