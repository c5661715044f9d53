// no-stress: allocates millions of objects
import static java.util.Calendar.DST_OFFSET;
import static java.util.Calendar.FIELD_COUNT;
import static java.util.Calendar.ZONE_OFFSET;
import static probe.Trials.RANDOM;
import static probe.Trials.below;
import static probe.Trials.oneOf;

import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.SimpleTimeZone;
import java.util.TimeZone;
import java.util.function.Supplier;
import probe.Probe;
import probe.Trials;

/** Seeded random changes to calendars. */
public class RandomCalendars {
    static final int COUNT = Integer.getInteger("count", 600);
    static final int HOUR = 3_600_000;
    static final long DAY = 24 * HOUR;
    /** By field: the least value that makes sense, and how many there are. */
    static final int[] LEAST = {0, 1950, 0, 1, 0, 1, 1, 1, -2, 0, 0, 0, 0, 0, 0, -12, 0};
    static final int[] RANGE = {2, 75, 12, 53, 7, 31, 366, 7, 8, 2, 12, 24, 60, 60, 1000, 25, 2};

    static StringBuilder log;

    static TimeZone zone() {
        String id = oneOf("UTC", "GMT+5:30", "America/New_York", "Europe/London", "Australia/Lord_Howe", "America/Sao_Paulo", "");
        log.append(' ').append(id);
        return !id.isEmpty() ? TimeZone.getTimeZone(id) : new SimpleTimeZone(HOUR, "Own", 2, -1, 1, 2 * HOUR, 9, -1, 1, 3 * HOUR);
    }

    static GregorianCalendar at(long time) {
        log = new StringBuilder();
        GregorianCalendar calendar = new GregorianCalendar(zone());
        if (below(2) == 0) {
            calendar.setFirstDayOfWeek(1 + below(7));
            calendar.setMinimalDaysInFirstWeek(1 + below(7));
        }
        calendar.setTimeInMillis(time);
        log.append(' ').append(calendar.getFirstDayOfWeek()).append('/').append(calendar.getMinimalDaysInFirstWeek());
        log.append(' ').append(date(calendar));
        return calendar;
    }

    /** Often near a new year or a change of the clocks. */
    static GregorianCalendar modern() {
        long year = (long) ((below(60) - 5) * 365.2425) * DAY;
        int day = oneOf(below(365), below(12) - 6, 66 + below(30), 285 + below(25));
        return at(year + day * DAY + below(2) * below(24 * HOUR) + below(8) * HOUR);
    }

    static GregorianCalendar ancient() {
        return at(-62_135_769_600_000L + (RANDOM.nextLong() >> oneOf(19, 25)));
    }

    static GregorianCalendar nearChange() {
        return at(-12_219_292_800_000L + (RANDOM.nextLong() >> oneOf(28, 32)));
    }

    static String date(Calendar calendar) {
        StringBuilder text = new StringBuilder();
        for (int field = 0; field < FIELD_COUNT; field++) {
            text.append(calendar.get(field)).append(',');
        }
        return text.toString();
    }

    static void set(Calendar calendar, boolean isWild) {
        set(calendar, below(below(2) == 0 ? FIELD_COUNT : 12), isWild);
    }

    static void set(Calendar calendar, int field, boolean isWild) {
        int value = LEAST[field] + below(RANGE[field]) + (isWild && field > 0 && field < ZONE_OFFSET ? below(61) - 30 : 0);
        value *= field == ZONE_OFFSET || field == DST_OFFSET ? HOUR : 1;
        log.append(" set ").append(field).append('=').append(value);
        calendar.set(field, value);
    }

    static void step(Calendar calendar, boolean rolls) {
        int field = below(ZONE_OFFSET);
        int amount = oneOf(1, -1, below(9) - 4, below(801) - 400);
        log.append(rolls ? " roll " : " add ").append(field).append('=').append(amount);
        if (rolls) {
            calendar.roll(field, amount);
        } else {
            calendar.add(field, amount);
        }
    }

    static void anything(Calendar calendar) {
        int choice = below(12);
        log.append(" #").append(choice);
        switch (choice) {
            case 0 -> calendar.getTimeInMillis();
            case 1 -> calendar.get(Calendar.YEAR);
            case 2 -> calendar.setTimeZone(zone());
            case 3 -> {
                int field = below(FIELD_COUNT);
                log.append(" clear ").append(field);
                calendar.clear(field);
            }
            case 4, 5 -> step(calendar, choice == 5);
            case 6 -> calendar.setFirstDayOfWeek(1 + below(7));
            case 7 -> calendar.compareTo(calendar);
            default -> set(calendar, below(ZONE_OFFSET), choice == 8);
        }
    }

    static String limits(GregorianCalendar calendar) {
        StringBuilder text = new StringBuilder(calendar.getWeekYear() + " " + calendar.getWeeksInWeekYear());
        for (int field = 0; field < FIELD_COUNT; field++) {
            text.append(' ').append(calendar.getActualMinimum(field)).append("..").append(calendar.getActualMaximum(field));
        }
        return text.toString();
    }

    interface Change {
        void apply(GregorianCalendar calendar);
    }

    static void run(String name, Supplier<GregorianCalendar> start, int most, Change change) {
        Trials.run(name, COUNT, () -> {
            GregorianCalendar calendar = start.get();
            // A case that throws early must not shift the cases after it.
            long next = RANDOM.nextLong();
            String outcome = Probe.outcome(() -> {
                for (int count = 1 + below(most); count > 0; count--) {
                    change.apply(calendar);
                }
                return calendar.getTimeInMillis() + " " + date(calendar);
            }, true);
            RANDOM.setSeed(next);
            return log + " -> " + outcome;
        });
    }

    static GregorianCalendar cleared() {
        GregorianCalendar calendar = modern();
        calendar.clear();
        return calendar;
    }

    static GregorianCalendar strict(GregorianCalendar calendar) {
        calendar.setLenient(false);
        return calendar;
    }

    static GregorianCalendar constructed() {
        log = new StringBuilder();
        return new GregorianCalendar(1990 + below(30), below(12), 1 + below(31), below(26), below(60));
    }

    static GregorianCalendar withOtherChange() {
        GregorianCalendar calendar = oneOf(0, 1) == 0 ? ancient() : at(-6_857_222_400_000L + (RANDOM.nextLong() >> 29));
        long change = oneOf(Long.MIN_VALUE, Long.MAX_VALUE, -6_857_222_400_000L);
        log.append(" change ").append(change);
        calendar.setGregorianChange(new Date(change));
        calendar.setTimeInMillis(calendar.getTimeInMillis() + 1);
        return calendar;
    }

    static GregorianCalendar thai() {
        long time = modern().getTimeInMillis();
        Calendar calendar = Calendar.getInstance(zone(), Locale.forLanguageTag("th-TH"));
        calendar.setTimeInMillis(time);
        return (GregorianCalendar) calendar;
    }

    public static void main(String[] args) {
        run("set", RandomCalendars::modern, 5, it -> set(it, below(4) == 0));
        run("set after clear", RandomCalendars::cleared, 8, it -> set(it, below(4) == 0));
        run("set after constructor", RandomCalendars::constructed, 3, it -> set(it, false));
        run("strict", () -> strict(below(2) == 0 ? modern() : cleared()), 4, it -> set(it, below(9) == 0));
        run("add", RandomCalendars::modern, 1, it -> step(it, false));
        run("roll", RandomCalendars::modern, 1, it -> step(it, true));
        run("anything", () -> below(2) == 0 ? modern() : cleared(), 7, RandomCalendars::anything);
        run("limits", RandomCalendars::modern, 1, it -> log.append(limits(it)));
        run("week dates", RandomCalendars::modern, 1, it -> it.setWeekDate(1990 + below(40), below(56), 1 + below(7)));
        // HotSpot's rolls and limits of weeks contradict its own fields in these years, so they are not compared.
        run("ancient", RandomCalendars::ancient, 1, it -> step(it, false));
        run("change", RandomCalendars::nearChange, 1, it -> {});
        run("change set", RandomCalendars::nearChange, 2, it -> set(it, false));
        run("change add", RandomCalendars::nearChange, 1, it -> step(it, false));
        run("other change", RandomCalendars::withOtherChange, 1, it -> step(it, false));
        run("thai", RandomCalendars::thai, 2, RandomCalendars::anything);
    }
}
