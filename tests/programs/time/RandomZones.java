// no-stress: allocates millions of objects
import static probe.Trials.RANDOM;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.SimpleTimeZone;
import java.util.TimeZone;

/** Seeded random questions to zones. The places are ones whose rules are unlikely to change with the database. */
@SuppressWarnings("deprecation")
public class RandomZones {
    static final int COUNT = Integer.getInteger("count", 600);
    static final int HOUR = 3_600_000;

    static TimeZone place() {
        return TimeZone.getTimeZone(oneOf("America/New_York", "America/Sao_Paulo", "America/St_Johns", "Asia/Kolkata",
                "Asia/Shanghai", "Asia/Tokyo", "Australia/Lord_Howe", "Australia/Sydney", "Europe/Berlin", "Europe/Rome",
                "Europe/London", "Europe/Moscow", "Pacific/Apia", "Etc/GMT+5", "US/Pacific", "America/Panama", "US/Central",
                "SystemV/MST7MDT"));
    }

    /** From 1830 to 2110, or at times much further. */
    static long instant() {
        return RANDOM.nextLong() >> oneOf(21, 21, 22, 22, 16);
    }

    static SimpleTimeZone simple() {
        int south = below(2) * 6;
        return new SimpleTimeZone((below(25) - 12) * HOUR, "Own",
                1 + below(4) + south, below(13) - 6, below(15) - 7, below(25) * HOUR, below(3),
                7 + below(4) - south, below(61) - 30, -below(8), below(25) * HOUR, below(3), below(9) * HOUR / 2);
    }

    static String describe(TimeZone zone, long time) {
        return zone.getID() + " " + time + " " + zone.getOffset(time) + " " + zone.inDaylightTime(new Date(time)) + " "
                + zone.getRawOffset() + " " + zone.getDSTSavings() + " " + zone.useDaylightTime() + " "
                + zone.observesDaylightTime();
    }

    static int offsetByFields(TimeZone zone) {
        return zone.getOffset(oneOf(1, 1, 1, 0), 1900 + below(200), below(13), below(32), below(8), below(25) * HOUR);
    }

    /** Every half hour of a day on which the clocks change, or of an ordinary one. */
    static String wallTimes(TimeZone zone) {
        Calendar calendar = new GregorianCalendar(zone);
        long time = RANDOM.nextLong() >>> 22;
        for (int days = 0; days < 200 && zone.getOffset(time) == zone.getOffset(time + 24 * HOUR); days++) {
            time += 24 * HOUR;
        }
        calendar.setTimeInMillis(time);
        int year = calendar.get(Calendar.YEAR);
        int day = calendar.get(Calendar.DAY_OF_YEAR);
        long digest = 0;
        for (int minute = 0; minute < 48 * 60; minute += 30) {
            calendar.clear();
            calendar.set(year, Calendar.JANUARY, day, 0, minute);
            digest = digest * 31 + calendar.getTimeInMillis();
        }
        return zone.getID() + " " + year + " " + day + " " + digest;
    }

    static String changedDate() {
        TimeZone.setDefault(place());
        Date date = below(2) == 0 ? new Date(instant()) : new Date(below(140), below(14), below(33), below(25), below(60));
        StringBuilder text = new StringBuilder(date.toString());
        for (int count = below(4); count > 0; count--) {
            int value = below(40) - 4;
            switch (below(6)) {
                case 0 -> date.setYear(value + 80);
                case 1 -> date.setMonth(value);
                case 2 -> date.setDate(value);
                case 3 -> date.setHours(value);
                case 4 -> date.setMinutes(value);
                default -> date.setSeconds(value);
            }
        }
        return text + " " + date.getYear() + " " + date.getMonth() + " " + date.getDate() + " " + date.getDay() + " "
                + date.getHours() + " " + date.getMinutes() + " " + date.getSeconds() + " " + date.getTimezoneOffset() + " "
                + date.toGMTString() + " " + date.getTime() + String.format(" %tZ %<tz %<tc", date);
    }

    static String parsed() {
        String text = oneOf("Sat, 12 Aug 1995", "8/12/1995", "August 12, 1995", "12-aug-1995", "1995 ju 3", "Aug 12", "3 May 05")
                + joined(3, " 13:30", " 1:30:05", " pm", " AM", " GMT", " est", " PDT", "+0430", " -5", " (a (b))", " x", " 1999", " 7");
        return text + " " + probe.Probe.outcome(() -> Date.parse(text), false);
    }

    public static void main(String[] args) {
        run("places", COUNT, () -> describe(place(), instant()));
        run("places by fields", COUNT, () -> offsetByFields(place()));
        run("places on the wall", COUNT / 10, () -> wallTimes(place()));
        run("shifted", COUNT / 10, () -> {
            TimeZone zone = place();
            zone.setRawOffset(below(12) * HOUR);
            return describe(zone, RANDOM.nextLong() >> 22);
        });
        run("alike", COUNT, () -> place().hasSameRules(place()) + " " + place().equals(place()));
        run("custom", COUNT, () -> {
            String id = "GMT" + oneOf("+", "-") + joined(4, "0", "1", "9", "30", ":30", ":07");
            return id + " " + describe(TimeZone.getTimeZone(id), 0);
        });
        run("simple", COUNT, true, () -> {
            TimeZone zone = simple();
            return zone + " " + describe(zone, instant());
        });
        run("simple by fields", COUNT, () -> offsetByFields(simple()));
        run("simple on the wall", COUNT / 10, () -> wallTimes(simple()));
        run("dates", COUNT, RandomZones::changedDate);
        run("parse", COUNT, RandomZones::parsed);
    }
}
