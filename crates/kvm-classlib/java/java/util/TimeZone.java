package java.util;

import java.io.Serializable;
import java.kvm.DefaultLocale;
import java.time.ZoneId;
import java.util.stream.Stream;

/** An offset from UTC, which may change over time. */
public abstract class TimeZone implements Serializable, Cloneable {
    public static final int SHORT = 0;
    public static final int LONG = 1;

    /** Null until it is needed. */
    private static TimeZone preferred;

    private String id;
    /** A subclass for CLDC tells its saving only through its offsets, so this is the last that was seen. */
    private int saving = Days.HOUR_MILLIS;

    public TimeZone() {
    }

    public static TimeZone getDefault() {
        TimeZone zone = preferred;
        if (zone == null) {
            preferred = zone = fromProperties();
        }
        return (TimeZone) zone.clone();
    }

    /** A platform gives the settings that begin with "kvm" along with the user's zone. */
    private static TimeZone fromProperties() {
        String id = System.getProperty("user.timezone", "");
        TimeZone zone = BuiltInZone.find(id.length() > 0 ? id : DefaultLocale.setting("kvm.timezone.id", "UTC"));
        return zone != null ? zone : getTimeZone(DefaultLocale.setting("kvm.timezone.offset", "GMT"));
    }

    public static void setDefault(TimeZone zone) {
        preferred = zone == null ? null : (TimeZone) zone.clone();
    }

    public static String[] getAvailableIDs() {
        return BuiltInZone.ids();
    }

    public static String[] getAvailableIDs(int rawOffset) {
        return availableIDs(rawOffset).toArray(String[]::new);
    }

    public static Stream<String> availableIDs() {
        return Arrays.stream(getAvailableIDs());
    }

    public static Stream<String> availableIDs(int rawOffset) {
        return availableIDs().filter(id -> getTimeZone(id).getRawOffset() == rawOffset);
    }

    /** Gives GMT for an ID that names no zone. */
    public static TimeZone getTimeZone(String id) {
        TimeZone zone = BuiltInZone.find(id);
        return zone != null ? zone : BuiltInZone.find("GMT");
    }

    public static TimeZone getTimeZone(ZoneId zone) {
        String id = zone.getId();
        String offset = id.equals("Z") ? "" : id.substring(id.startsWith("UTC") ? 3 : id.startsWith("UT") ? 2 : 0);
        boolean isSigned = offset.startsWith("+") || offset.startsWith("-");
        return getTimeZone(offset.isEmpty() ? "UTC" : isSigned ? "GMT" + offset : id);
    }

    public ZoneId toZoneId() {
        return ZoneId.of(getID(), ZoneId.SHORT_IDS);
    }

    public String getID() {
        return id;
    }

    public void setID(String id) {
        this.id = Objects.requireNonNull(id);
    }

    /** The offset, daylight saving included, at a date and time given in local standard time. */
    public abstract int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis);

    public int getOffset(long time) {
        return inDaylightTime(new Date(time)) ? getRawOffset() + getDSTSavings() : getRawOffset();
    }

    public abstract int getRawOffset();

    /** Not abstract as in Java SE, since a CLDC subclass does not know of it. */
    public void setRawOffset(int offset) {
        throw new AbstractMethodError(getClass().getName() + " has no setRawOffset");
    }

    public abstract boolean useDaylightTime();

    /** Not abstract as in Java SE, since a CLDC subclass does not know of it. */
    public boolean inDaylightTime(Date date) {
        int seen = useDaylightTime() ? offsetByFields(date.getTime()) - getRawOffset() : 0;
        if (seen != 0) {
            saving = seen;
        }
        return seen != 0;
    }

    private int offsetByFields(long time) {
        Calendar standard = new GregorianCalendar(new BuiltInZone("GMT", getRawOffset()));
        standard.setTimeInMillis(time);
        int[] fields = standard.fields;
        return getOffset(fields[Calendar.ERA], fields[Calendar.YEAR], fields[Calendar.MONTH], fields[Calendar.DATE],
                fields[Calendar.DAY_OF_WEEK], (int) standard.millisOfDay(fields[Calendar.HOUR_OF_DAY]));
    }

    public int getDSTSavings() {
        return useDaylightTime() ? saving : 0;
    }

    public boolean observesDaylightTime() {
        return useDaylightTime() || inDaylightTime(new Date());
    }

    public boolean hasSameRules(TimeZone other) {
        return other != null && getRawOffset() == other.getRawOffset() && useDaylightTime() == other.useDaylightTime();
    }

    /** The standard offset and the saving, as {@link #pack} joins them, at an instant or at a time on the wall. */
    long offsets(long time, boolean isWall) {
        int raw = getRawOffset();
        return pack(raw, getOffset(isWall ? time - raw : time) - raw);
    }

    static long pack(int standard, int saving) {
        return (long) standard << 32 | saving & 0xFFFF_FFFFL;
    }

    public final String getDisplayName() {
        return getDisplayName(false, LONG);
    }

    public final String getDisplayName(Locale locale) {
        return getDisplayName(false, LONG, locale);
    }

    public final String getDisplayName(boolean daylight, int style) {
        return getDisplayName(daylight, style, Locale.getDefault(Locale.Category.DISPLAY));
    }

    public String getDisplayName(boolean daylight, int style, Locale locale) {
        if (style != SHORT && style != LONG) {
            throw new IllegalArgumentException("Illegal style: " + style);
        }
        return ZoneNames.of(this, daylight, style, Objects.requireNonNull(locale));
    }

    /** The short name in American English. It does not reach {@code Locale}, so CLDC's classes may call it. */
    final String abbreviation(boolean daylight) {
        String name = BuiltInZone.abbreviationOf(getID(), daylight);
        return name != null ? name : BuiltInZone.customId(getRawOffset() + (daylight ? getDSTSavings() : 0));
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }
}
