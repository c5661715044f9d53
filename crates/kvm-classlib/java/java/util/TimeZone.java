package java.util;

import java.io.Serializable;

/**
 * An offset from UTC. There is no database of places: the zones are GMT, UTC, those of the form GMT+5:30, and the
 * program's own subclasses. The default is what {@code user.timezone} names, or UTC.
 */
public abstract class TimeZone implements Serializable {
    private static TimeZone preferred;

    private String id;

    public TimeZone() {
    }

    public static TimeZone getDefault() {
        return preferred != null ? preferred : getTimeZone(System.getProperty("user.timezone", "UTC"));
    }

    public static void setDefault(TimeZone zone) {
        preferred = zone;
    }

    public static String[] getAvailableIDs() {
        return new String[] {"GMT", "UTC"};
    }

    /** Gives GMT for an ID that it does not understand. */
    public static TimeZone getTimeZone(String id) {
        return FixedTimeZone.parse(id);
    }

    public String getID() {
        return id;
    }

    public void setID(String id) {
        this.id = Objects.requireNonNull(id);
    }

    /** The offset, daylight saving included, at a date and time given in local standard time. */
    public abstract int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis);

    public abstract int getRawOffset();

    public abstract boolean useDaylightTime();

    public int getOffset(long time) {
        if (!useDaylightTime()) {
            return getRawOffset();
        }
        Calendar standard = new GregorianCalendar(new FixedTimeZone("GMT", getRawOffset()));
        standard.setTimeInMillis(time);
        return getOffset(standard.get(Calendar.ERA), standard.get(Calendar.YEAR), standard.get(Calendar.MONTH),
                standard.get(Calendar.DATE), standard.get(Calendar.DAY_OF_WEEK),
                (int) Math.floorMod(time + getRawOffset(), GregorianCalendar.DAY_MILLIS));
    }
}
