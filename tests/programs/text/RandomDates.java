// no-stress: allocates millions of objects
import static probe.Trials.RANDOM;
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;
import java.util.stream.IntStream;

/** Seeded random instants, fields and zones. */
public class RandomDates {
    static final int COUNT = Integer.getInteger("count", 500);
    static final Integer[] CLDC_FIELDS = {
        Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.HOUR_OF_DAY, Calendar.HOUR, Calendar.AM_PM,
        Calendar.MINUTE, Calendar.SECOND, Calendar.MILLISECOND, Calendar.DAY_OF_WEEK,
    };

    static Calendar calendar(int shift) {
        Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone(oneOf("UTC", "GMT+5:30", "GMT-11")));
        calendar.setTime(new Date(RANDOM.nextLong() >> shift));
        return calendar;
    }

    static int[] fields(Calendar calendar) {
        return IntStream.range(0, Calendar.FIELD_COUNT).map(calendar::get).toArray();
    }

    static String changed(int count, boolean adds) {
        Calendar calendar = calendar(22);
        StringBuilder steps = new StringBuilder(calendar.getTime().toString());
        while (count-- > 0) {
            int field = oneOf(CLDC_FIELDS);
            int value = field == Calendar.YEAR && !adds ? 1900 + below(200) : field == Calendar.AM_PM ? below(2)
                    : field == Calendar.DAY_OF_WEEK ? 1 + below(7) : below(80) - 20;
            if (adds) {
                calendar.add(field, value);
            } else {
                calendar.set(field, value);
            }
            steps.append(' ').append(field).append('=').append(value);
        }
        return steps + " " + calendar.getTime() + " " + calendar.getTimeInMillis();
    }

    public static void main(String[] args) {
        run("fields", COUNT, () -> fields(calendar(21)));
        run("ancient", COUNT, () -> calendar(16).getTime() + " " + calendar(16).get(Calendar.DAY_OF_YEAR));
        run("set", COUNT, () -> changed(1, false));
        run("set several", COUNT, () -> changed(3, false));
        run("add", COUNT, () -> changed(2, true));
        run("order", COUNT, () -> calendar(62).compareTo(calendar(62)) + " " + calendar(62).equals(calendar(62))
                + calendar(62).before(calendar(62)) + calendar(20).getTime().hashCode());
        run("zones", COUNT, () -> {
            TimeZone zone = TimeZone.getTimeZone("GMT" + oneOf("+", "-") + joined(4, "0", "1", "3", "9", ":", "30"));
            return zone.getID() + " " + zone.getRawOffset() + zone.useDaylightTime();
        });
    }
}
