package values;

import static probe.Trials.anyLong;
import static probe.Trials.below;
import static probe.Trials.oneOf;

import java.time.*;
import java.time.chrono.IsoEra;
import java.time.temporal.*;

/** Seeded values of java.time, often near an edge. The zones' histories have been settled for years. */
public final class Values {
    private Values() {}

    public static long amount() {
        return below(5) == 0 ? anyLong() : below(2) == 0 ? below(70) - 10 : below(4000) - 2000;
    }

    public static LocalDate date() {
        int year = below(8) > 0 ? 1995 + below(28) : oneOf(-999_999_999, 999_999_999, -1, 0, 1, 1900, 9999, 10_000,
                -12_345);
        YearMonth month = YearMonth.of(year, below(2) == 0 ? oneOf(1, 2, 3, 10, 12) : 1 + below(12));
        return below(3) == 0 ? month.atEndOfMonth().minusDays(below(6)) : month.atDay(1 + below(oneOf(4, 28)));
    }

    public static LocalTime time() {
        return LocalTime.of(below(oneOf(4, 24)), oneOf(0, 30, below(60)), oneOf(0, below(60)),
                oneOf(0, 0, 120_000_000, 5000, 999_999_999, below(1_000_000_000)));
    }

    public static ZoneOffset offset() {
        return ZoneOffset.ofTotalSeconds(oneOf(0, 3600, -18_000, 19_800, 64_800, -59, below(129_600) - 64_800));
    }

    public static ZoneId zone() {
        return below(5) == 0 ? offset() : ZoneId.of(oneOf("Europe/Berlin", "America/New_York", "Australia/Sydney",
                "Asia/Tokyo", "America/Los_Angeles", "UTC", "GMT+02:00"));
    }

    public static ZonedDateTime zoned() {
        ZoneId zone = zone();
        java.time.zone.ZoneOffsetTransition change = zone.getRules()
                .nextTransition(Instant.ofEpochSecond(below(1_600_000_000)));
        return change == null || below(2) == 0 ? date().atTime(time()).atZone(zone)
                : change.getInstant().plusSeconds(1800 * (below(9) - 4) + 86_400 * (below(3) - 1)).atZone(zone);
    }

    public static Temporal temporal(int kind) {
        switch (kind) {
            case 0: return date();
            case 1: return time();
            case 2: return date().atTime(time());
            case 3: return time().atOffset(offset());
            case 4: return date().atTime(time()).atOffset(offset());
            case 5: return below(20) == 0 ? oneOf(Instant.MIN, Instant.MAX) : zoned().toInstant();
            case 6: return Year.from(date());
            case 7: return YearMonth.from(date());
            default: return zoned();
        }
    }

    public static Temporal temporal() {
        return temporal(below(10));
    }

    public static TemporalAccessor accessor() {
        return below(5) > 0 ? temporal() : oneOf(MonthDay.from(date()), date().getMonth(), date().getDayOfWeek(),
                offset(), IsoEra.of(below(2)));
    }

    public static TemporalField field() {
        WeekFields weeks = WeekFields.of(DayOfWeek.of(1 + below(7)), 1 + below(7));
        if (below(3) > 0) {
            return oneOf(ChronoField.values());
        }
        return oneOf(IsoFields.DAY_OF_QUARTER, IsoFields.QUARTER_OF_YEAR, IsoFields.WEEK_BASED_YEAR,
                IsoFields.WEEK_OF_WEEK_BASED_YEAR, JulianFields.JULIAN_DAY, JulianFields.RATA_DIE, weeks.dayOfWeek(),
                weeks.weekOfMonth(), weeks.weekOfYear(), weeks.weekBasedYear(), weeks.weekOfWeekBasedYear());
    }

    public static TemporalUnit unit() {
        return below(8) > 0 ? oneOf(ChronoUnit.values()) : oneOf(IsoFields.QUARTER_YEARS, IsoFields.WEEK_BASED_YEARS);
    }

    public static Duration duration() {
        return Duration.ofSeconds(amount(), time().getNano());
    }

    public static Period period() {
        return Period.of(oneOf(0, below(5), (int) amount()), oneOf(0, below(30) - 15), oneOf(0, (int) amount()));
    }

    /** The text, with a few characters changed or none. */
    public static String damaged(String text) {
        StringBuilder out = new StringBuilder(text);
        for (int count = oneOf(0, 0, 1, 1, 2); count > 0 && out.length() > 0; count--) {
            int at = below(out.length());
            out.replace(at, at + below(2), oneOf("", "", "0", "1", "3", "6", "9", "-", "+", ":", ".", " ", "z", "T"));
        }
        return out.toString();
    }

    /** What a step gives or throws, after its arguments, so that a difference can be read. */
    public static String traced(probe.Probe.Value step, Object... arguments) {
        return java.util.Arrays.toString(arguments) + " " + probe.Probe.outcome(step, true);
    }
}
