package java.util;

/** What {@code TimeZone.getTimeZone} gives: a fixed offset, or a place in the database of kvm-native. */
final class BuiltInZone extends TimeZone {
    private static final int NOWHERE = -1;
    private static final int NO_DATABASE = -2;

    private int place = NOWHERE;
    /** What is added to the offsets of the place, if there is one. */
    private int shift;

    BuiltInZone(String id, int offset) {
        setID(id);
        shift = offset;
    }

    /** Null if the ID names no zone. */
    static BuiltInZone find(String id) {
        if (isCustom(id)) {
            return parse(id);
        }
        BuiltInZone zone = new BuiltInZone(id, 0);
        if (isUniversal(id)) {
            return zone;
        }
        zone.place = findPlace(id);
        if (zone.place == NO_DATABASE) {
            throw new UnsupportedOperationException("The time zone " + id + " needs the feature `time-zones` of kvm-core");
        }
        return zone.place == NOWHERE ? null : zone;
    }

    static boolean isCustom(String id) {
        return id.startsWith("GMT+") || id.startsWith("GMT-");
    }

    private static boolean isUniversal(String id) {
        return id.equals("GMT") || id.equals("UTC");
    }

    /** After the sign come h or hh, and then nothing, mm, :mm or :mm:ss. */
    private static BuiltInZone parse(String id) {
        int length = id.length();
        int colon = id.indexOf(':');
        int at = colon >= 0 ? colon : length > 6 ? length - 2 : length;
        int seconds = at == 5 || at == 6 ? number(id, 4, at, 24) * 3600 : -1;
        for (int unit = 60; at < length && seconds >= 0; unit /= 60, at += 2) {
            boolean isWellFormed = unit > 0 && (colon < 0 || id.charAt(at++) == ':') && at + 2 <= length;
            int value = isWellFormed ? number(id, at, at + 2, 60) : -1;
            seconds = value < 0 ? -1 : seconds + value * unit;
        }
        char sign = id.charAt(3);
        return seconds < 0 ? null : new BuiltInZone(customId(sign, seconds), seconds * (sign == '-' ? -1000 : 1000));
    }

    /** -1 unless the digits make a number below the limit. */
    private static int number(String text, int start, int end, int limit) {
        int value = 0;
        for (int i = start; i < end; i++) {
            char c = text.charAt(i);
            value = c >= '0' && c <= '9' ? value * 10 + c - '0' : limit;
        }
        return value < limit ? value : -1;
    }

    static String customId(int offset) {
        return customId(offset <= -1000 ? '-' : '+', Math.abs(offset / 1000));
    }

    private static String customId(char sign, int seconds) {
        String id = "GMT" + sign + DateText.padded(seconds / 3600, 2) + ':' + DateText.padded(seconds / 60 % 60, 2);
        return seconds % 60 == 0 ? id : id + ':' + DateText.padded(seconds % 60, 2);
    }

    static String[] ids() {
        int count = 0;
        while (idOf(count) != null) {
            count++;
        }
        String[] ids = new String[count];
        while (count-- > 0) {
            ids[count] = idOf(count);
        }
        return ids;
    }

    /** Null if the ID has no name. */
    static String abbreviationOf(String id, boolean daylight) {
        if (id == null || isCustom(id) || isUniversal(id)) {
            return id;
        }
        int place = findPlace(id);
        return place < 0 ? null : abbreviationOf(place, daylight);
    }

    @Override
    long offsets(long time, boolean isWall) {
        // Adding to the upper half leaves the saving alone.
        return pack(shift, 0) + (place == NOWHERE ? 0 : offsetsOf(place, isWall ? time - shift : time, isWall));
    }

    @Override
    public int getOffset(long time) {
        long offsets = offsets(time, false);
        return (int) (offsets >> 32) + (int) offsets;
    }

    @Override
    public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
        long signedYear = era == GregorianCalendar.BC ? 1L - year : year;
        if (era < 0 || era > 1 || month < Calendar.JANUARY || month > Calendar.DECEMBER || day < 1
                || day > Days.inMonth(signedYear, month, true)
                || dayOfWeek < Calendar.SUNDAY || dayOfWeek > Calendar.SATURDAY
                || millis < 0 || millis >= Days.MILLIS) {
            throw new IllegalArgumentException("No such date or time");
        }
        return getOffset((Days.first(signedYear, month, true) + day - 1) * Days.MILLIS + millis - getRawOffset());
    }

    private long lastOffsets() {
        return place == NOWHERE ? 0 : lastOffsetsOf(place);
    }

    @Override
    public int getRawOffset() {
        return (int) (lastOffsets() >> 32) + shift;
    }

    @Override
    public void setRawOffset(int offset) {
        shift += offset - getRawOffset();
    }

    @Override
    public int getDSTSavings() {
        return (int) lastOffsets();
    }

    @Override
    public boolean useDaylightTime() {
        return getDSTSavings() != 0;
    }

    @Override
    public boolean observesDaylightTime() {
        return place != NOWHERE && savesAfter(place, System.currentTimeMillis());
    }

    @Override
    public boolean inDaylightTime(Date date) {
        return (int) offsets(date.getTime(), false) != 0;
    }

    @Override
    public boolean hasSameRules(TimeZone other) {
        if (other == null || getRawOffset() != other.getRawOffset()) {
            return false;
        }
        if (!(other instanceof BuiltInZone)) {
            return !hasChanged() && !other.useDaylightTime();
        }
        BuiltInZone that = (BuiltInZone) other;
        return hasChanged() ? that.hasChanged() && haveSameRules(place, that.place) : !that.hasChanged();
    }

    private boolean hasChanged() {
        return place != NOWHERE && hasChanges(place);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BuiltInZone && place == ((BuiltInZone) other).place
                && shift == ((BuiltInZone) other).shift && getID().equals(((BuiltInZone) other).getID());
    }

    @Override
    public int hashCode() {
        return getRawOffset();
    }

    @Override
    public String toString() {
        return getID();
    }

    private static native int findPlace(String id);

    /** Null after the last. */
    private static native String idOf(int place);

    private static native long offsetsOf(int place, long time, boolean isWall);

    /** Those of a summer under the place's present rule. */
    private static native long lastOffsetsOf(int place);

    private static native String abbreviationOf(int place, boolean daylight);

    private static native boolean savesAfter(int place, long time);

    /** The next time at which the offsets may change, or the greatest {@code long}. */
    private static native long changeAfter(int place, long time);

    private static native boolean hasChanges(int place);

    private static native boolean haveSameRules(int place, int other);
}
