package java.kvm.serial;

import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.kvm.Members;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Objects;
import java.util.SimpleTimeZone;
import java.util.TimeZone;

import static java.kvm.serial.LibraryForms.STRING;
import static java.kvm.serial.LibraryForms.add;

/** Dates, calendars and time zones. */
final class TimeForms {
    private static final byte[] MONTH_LENGTHS = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    private static final int HOUR = 3_600_000;
    private static final long USUAL_CUTOVER = -12219292800000L;

    // Two of the ways in which a rule names a day.
    private static final int WEEKDAY_FROM_DATE = 3;
    private static final int WEEKDAY_UP_TO_DATE = 4;

    private TimeForms() {}

    static void register() {
        add(Date.class, 7523967970034938905L).withData().blank(() -> new Date(0))
                .writes((date, parts) -> parts.addBits(date.getTime(), 8))
                .builds(parts -> new Date(parts.data().readLong()));
        Form zone = add(TimeZone.class, 3581463369166924961L).fields("ID:" + STRING).blank(() -> new SimpleTimeZone(0, ""))
                .writes((each, parts) -> parts.put("ID", Inside.get(each, "id")))
                .builds(parts -> new SimpleTimeZone(0, Objects.toString(parts.get("ID", String.class), "")));
        add(SimpleTimeZone.class, -403250971215465050L).extending(zone).withData()
                .fields("dstSavings:I endDay:I endDayOfWeek:I endMode:I endMonth:I endTime:I endTimeMode:I rawOffset:I "
                        + "serialVersionOnStream:I startDay:I startDayOfWeek:I startMode:I startMonth:I startTime:I "
                        + "startTimeMode:I startYear:I useDaylight:Z monthLength:[B")
                .writes(TimeForms::takeApart)
                .builds(TimeForms::buildSimpleZone);
        add("sun.util.calendar.ZoneInfo", 2653134537216586139L, Inside.<TimeZone>type("java/util/BuiltInZone")).extending(zone)
                .fields("checksum:I dstSavings:I rawOffset:I rawOffsetDiff:I willGMTOffsetChange:Z offsets:[I "
                        + "simpleTimeZoneParams:[I transitions:[J")
                .blank(() -> fixedZone("UTC", 0))
                .writes(TimeForms::takeApart)
                .builds(TimeForms::buildZone);
        Form calendar = add(Calendar.class, -1807547505821590642L).withData()
                .fields("areFieldsSet:Z firstDayOfWeek:I isTimeSet:Z lenient:Z minimalDaysInFirstWeek:I nextStamp:I "
                        + "serialVersionOnStream:I time:J fields:[I isSet:[Z zone:Ljava/util/TimeZone;")
                .blank(() -> new GregorianCalendar(fixedZone("UTC", 0)))
                .writes(TimeForms::takeApart)
                .builds(parts -> Inside.set(buildCalendar(parts), "areFieldsSet", false));
        add(GregorianCalendar.class, -8125100834729963327L).extending(calendar).fields("gregorianCutover:J")
                .writes((each, parts) -> parts.put("gregorianCutover", each.getGregorianChange().getTime()))
                .builds(TimeForms::buildCalendar);
    }

    private static TimeZone fixedZone(String id, int offset) {
        TimeZone zone = TimeZone.getTimeZone("UTC");
        zone.setID(id);
        zone.setRawOffset(offset);
        return zone;
    }

    private static boolean isBuiltIn(TimeZone zone) {
        return Members.isOfLibrary(zone.getClass()) && !(zone instanceof SimpleTimeZone);
    }

    private static void takeApart(TimeZone builtIn, Parts parts) {
        TimeZone zone = (TimeZone) builtIn.clone();
        int shift = 0;
        if (Inside.<Integer>get(zone, "place") >= 0 && !zone.hasSameRules(fixedZone("", zone.getRawOffset()))) {
            shift = Inside.get(zone, "shift");
            ZoneTables.put(Inside.set(zone, "shift", 0), parts);
        }
        parts.put("rawOffset", zone.getRawOffset()).put("rawOffsetDiff", shift);
    }

    private static TimeZone buildZone(Parts parts) throws IOException {
        String id = parts.text("ID");
        int shift = parts.getInt("rawOffsetDiff");
        if (parts.get("transitions", long[].class) == null) {
            return fixedZone(id, parts.getInt("rawOffset") + shift);
        }
        TimeZone zone = TimeZone.getTimeZone(id);
        if (!zone.getID().equals(id)) {
            throw new InvalidObjectException("kvm reads a time zone's history by its name, and does not know " + id);
        }
        zone.setRawOffset(zone.getRawOffset() + shift);
        return zone;
    }

    private static void takeApart(SimpleTimeZone zone, Parts parts) {
        parts.put("dstSavings", Inside.get(zone, "saving")).put("rawOffset", zone.getRawOffset())
                .put("serialVersionOnStream", 2).put("startYear", Inside.get(zone, "startYear"))
                .put("useDaylight", zone.useDaylightTime()).put("monthLength", MONTH_LENGTHS.clone()).addInt(6);
        Object[] rules = {Inside.get(zone, "start"), Inside.get(zone, "end")};
        putRule(rules[0], "start", parts);
        putRule(rules[1], "end", parts);
        for (Object rule : rules) {
            parts.addBits(Inside.<Integer>get(rule, "day"), 1).addBits(Inside.<Integer>get(rule, "dayOfWeek"), 1);
        }
        for (Object rule : rules) {
            parts.addBits(Inside.<Integer>get(rule, "timeMode"), 1);
        }
        parts.add(new int[] {Inside.get(rules[0], "time"), Inside.get(rules[1], "time")});
    }

    /** The fields have the nearest rule that Java 1.1 knew: the nth weekday, in wall time. The added data has the true one. */
    private static void putRule(Object rule, String which, Parts parts) {
        int mode = Inside.get(rule, "mode");
        int day = Inside.get(rule, "day");
        int dayOfWeek = Inside.get(rule, "dayOfWeek");
        int time = Inside.get(rule, "time");
        int timeMode = Inside.get(rule, "timeMode");
        if (mode == 1 || mode == WEEKDAY_FROM_DATE && day != 1 || mode == WEEKDAY_UP_TO_DATE && day < 30) {
            day = 1 + day / 7;
            dayOfWeek = mode == 1 ? Calendar.SUNDAY : dayOfWeek;
        } else if (mode == WEEKDAY_UP_TO_DATE) {
            day = -1;
        }
        if (timeMode != SimpleTimeZone.WALL_TIME) {
            time += (timeMode == SimpleTimeZone.UTC_TIME ? parts.getInt("rawOffset") : 0)
                    + (which.equals("end") ? parts.getInt("dstSavings") : 0);
        }
        dayOfWeek = time < 0 || time >= 24 * HOUR ? 1 + Math.floorMod(dayOfWeek - 1 + Math.floorDiv(time, 24 * HOUR), 7) : dayOfWeek;
        parts.put(which + "Mode", mode).put(which + "Month", Inside.get(rule, "month")).put(which + "Day", day)
                .put(which + "DayOfWeek", dayOfWeek).put(which + "Time", Math.floorMod(time, 24 * HOUR))
                .put(which + "TimeMode", timeMode);
    }

    private static SimpleTimeZone buildSimpleZone(Parts parts) throws IOException {
        if (parts.getInt("serialVersionOnStream") < 2 || parts.data().readInt() != 6) {
            throw new InvalidObjectException("kvm cannot read a SimpleTimeZone from before Java 1.3");
        }
        byte[] rules = new byte[6];
        parts.data().readFully(rules);
        int[] times = (int[]) parts.next();
        int start = parts.getInt("startMode");
        int end = parts.getInt("endMode");
        SimpleTimeZone zone = new SimpleTimeZone(parts.getInt("rawOffset"), parts.get("ID", String.class),
                parts.getInt("startMonth"), start == WEEKDAY_UP_TO_DATE ? -rules[0] : rules[0],
                start >= WEEKDAY_FROM_DATE ? -rules[1] : rules[1], times[0], rules[4],
                parts.getInt("endMonth"), end == WEEKDAY_UP_TO_DATE ? -rules[2] : rules[2],
                end >= WEEKDAY_FROM_DATE ? -rules[3] : rules[3], times[1], rules[5],
                parts.getInt("dstSavings") == 0 ? HOUR : parts.getInt("dstSavings"));
        zone.setStartYear(parts.getInt("startYear"));
        return zone;
    }

    private static void takeApart(Calendar calendar, Parts parts) throws IOException {
        if (Inside.<Integer>get(calendar, "yearsAhead") != 0) {
            throw new NotSerializableException("kvm does not know the serial form of a Buddhist calendar");
        }
        if (!Inside.<Boolean>get(calendar, "isTimeSet")) {
            try {
                calendar.getTimeInMillis();
            } catch (IllegalArgumentException invalid) {
                // The fields are written as they are.
            }
        }
        for (String name : new String[] {"areFieldsSet", "firstDayOfWeek", "isTimeSet", "time"}) {
            parts.put(name, Inside.get(calendar, name));
        }
        parts.put("fields", Inside.copyOf(Inside.get(calendar, "fields"))).put("isSet", Inside.copyOf(Inside.get(calendar, "isSet")))
                .put("lenient", Inside.get(calendar, "checks") == null).put("serialVersionOnStream", 1)
                .put("minimalDaysInFirstWeek", Inside.get(calendar, "minimalDays"))
                .put("nextStamp", (int) (Inside.<Long>get(calendar, "lastStamp") + 1));
        // Old readers know only simple zones, so the real one comes after the fields.
        TimeZone zone = Inside.get(calendar, "zone");
        parts.put("zone", isBuiltIn(zone) ? new SimpleTimeZone(zone.getRawOffset(), zone.getID()) : zone)
                .add(isBuiltIn(zone) ? zone : null);
    }

    private static Calendar buildCalendar(Parts parts) throws IOException {
        TimeZone real = parts.hasNext() ? (TimeZone) parts.next() : null;
        GregorianCalendar calendar = new GregorianCalendar(real != null ? real : parts.get("zone", TimeZone.class));
        calendar.setGregorianChange(new Date(parts.getOr("gregorianCutover", USUAL_CUTOVER)));
        calendar.setLenient(parts.is("lenient"));
        calendar.setFirstDayOfWeek(parts.getInt("firstDayOfWeek"));
        calendar.setMinimalDaysInFirstWeek(parts.getInt("minimalDaysInFirstWeek"));
        calendar.clear();
        if (parts.is("isTimeSet")) {
            calendar.setTimeInMillis(parts.getLong("time"));
            return calendar;
        }
        int[] fields = parts.get("fields", int[].class);
        boolean[] isSet = parts.get("isSet", boolean[].class);
        for (int field = 0; field < Calendar.FIELD_COUNT; field++) {
            if (isSet[field]) {
                calendar.set(field, fields[field]);
            }
        }
        return calendar;
    }
}
