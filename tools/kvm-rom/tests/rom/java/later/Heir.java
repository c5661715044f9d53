package later;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;
import java.util.Vector;

/** Loaded on top of an image, whose hidden classes and methods then call it. */
public class Heir extends TimeZone {
    static class Doubles extends Vector<String> {
        @Override
        public void addElement(String element) {
            super.addElement(element);
            super.addElement(element);
        }
    }

    @Override
    public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
        return getRawOffset();
    }

    @Override
    public int getRawOffset() {
        return 5 * 3_600_000;
    }

    @Override
    public boolean useDaylightTime() {
        return false;
    }

    @Override
    public void setRawOffset(int offset) {
        throw new IllegalStateException();
    }

    @Override
    public boolean inDaylightTime(Date date) {
        return false;
    }

    /** The library has a method like this that is not part of its API. */
    long offsets(long time, boolean isWall) {
        throw new IllegalStateException();
    }

    public static void main(String[] args) {
        Calendar calendar = Calendar.getInstance(new Heir());
        calendar.setTime(new Date(0));
        Vector<String> hours = new Doubles();
        hours.addElement(Integer.toString(calendar.get(Calendar.HOUR_OF_DAY)));
        System.out.println(hours);
        System.out.println(Double.parseDouble("2.5"));
    }
}
