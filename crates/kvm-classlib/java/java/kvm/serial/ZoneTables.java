package java.kvm.serial;

import java.kvm.reflect.DeclaredMethod;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.SimpleTimeZone;
import java.util.TimeZone;

/** The history of a place, laid out as in HotSpot's streams: a table up to the year 2100, and then a yearly rule. */
final class ZoneTables {
    private static final long YEAR_1900 = -2208988800000L;
    private static final long YEAR_2100 = 4102444800000L;
    private static final long YEAR_2101 = 4133980800000L;
    /** In so many years before 2100, a date falls on each day of the week. */
    private static final int CYCLE = 11;
    private static final int MONTHS = 12;
    /** Below a transition's time are the indices of its saving and of its whole offset, four bits each. */
    private static final int TIME_SHIFT = 12;

    private final TimeZone zone;
    private final ArrayList<Integer> offsets = new ArrayList<>();
    private long[] transitions = new long[64];
    private int count;

    private ZoneTables(TimeZone zone) {
        this.zone = zone;
        offsets.add(zone.getRawOffset());
    }

    /** The zone is a {@code BuiltInZone} with a place. */
    static void put(TimeZone zone, Parts parts) {
        DeclaredMethod changeAfter = Inside.method(zone.getClass(), "changeAfter", "(IJ)J");
        DeclaredMethod offsetsAt = Inside.method(zone.getClass(), "offsetsOf", "(IJZ)J");
        Integer place = Inside.get(zone, "place");
        ZoneTables tables = new ZoneTables(zone);
        for (long time = YEAR_1900; time < YEAR_2101; time = (Long) changeAfter.invoke(null, place, time)) {
            int total = tables.indexOf(zone.getOffset(time), 0);
            int saving = ((Long) offsetsAt.invoke(null, place, time, false)).intValue();
            int indices = (saving == 0 ? 0 : tables.indexOf(saving, 1) << 4) | total;
            if (tables.count == 0 || (tables.transitions[tables.count - 1] & 0xFF) != indices) {
                tables.add(time << TIME_SHIFT | indices);
            }
        }
        int[] rule = zone.useDaylightTime() ? tables.yearlyRule() : null;
        if (rule == null) {
            tables.add(YEAR_2100 - zone.getRawOffset() << TIME_SHIFT);
        }
        long[] transitions = Arrays.copyOf(tables.transitions, tables.count);
        int[] offsets = new int[tables.offsets.size()];
        Arrays.setAll(offsets, tables.offsets::get);
        // How HotSpot sums its tables is not specified. This too is equal for equal tables.
        int checksum = 31 * Arrays.hashCode(transitions) + Arrays.hashCode(offsets);
        parts.put("transitions", transitions).put("offsets", offsets).put("simpleTimeZoneParams", rule)
                .put("dstSavings", zone.getDSTSavings()).put("checksum", checksum);
    }

    private int indexOf(int offset, int first) {
        int found = offsets.subList(first, offsets.size()).indexOf(offset);
        if (found < 0) {
            offsets.add(offset);
        }
        return found < 0 ? offsets.size() - 1 : first + found;
    }

    private void add(long transition) {
        if (count == transitions.length) {
            transitions = Arrays.copyOf(transitions, 2 * count);
        }
        transitions[count++] = transition;
    }

    /** For the start and then the end, five arguments of {@link SimpleTimeZone}: a weekday on or after a date, in wall time. */
    private int[] yearlyRule() {
        int[] rule = {MONTHS, 0, 0, 0, SimpleTimeZone.WALL_TIME, MONTHS, 0, 0, 0, SimpleTimeZone.WALL_TIME};
        Calendar wall = new GregorianCalendar(TimeZone.getTimeZone("UTC"));
        for (int i = count - 2 * (CYCLE + 1); i < count; i++) {
            long time = transitions[i] >> TIME_SHIFT;
            int at = (transitions[i] & 0xF0) != 0 ? 0 : 5;
            wall.setTimeInMillis(time + zone.getOffset(time - 1));
            int month = wall.get(Calendar.MONTH);
            int day = wall.get(Calendar.DATE);
            if (month < rule[at] || month == rule[at] && day < rule[at + 1]) {
                rule[at] = month;
                rule[at + 1] = day;
                rule[at + 2] = -wall.get(Calendar.DAY_OF_WEEK);
                rule[at + 3] = (int) (wall.getTimeInMillis() % 86_400_000);
            }
        }
        return rule;
    }
}
