package java.time.format;

import java.kvm.time.Words;
import java.util.Locale;

/** A named part of the day, such as the evening. */
final class DayPeriod {
    final String name;
    /** In minutes. They are equal for a moment, such as noon. */
    private final int from;
    private final int to;

    private DayPeriod(String name, int fromHour, int toHour) {
        this.name = name;
        from = fromHour * 60;
        to = toHour * 60;
    }

    /** The moments come first. */
    static DayPeriod[] of(TextStyle style, Locale locale) {
        if (locale.equals(Locale.ROOT)) {
            return new DayPeriod[] {new DayPeriod("AM", 0, 12), new DayPeriod("PM", 12, 24)};
        } else if (!Words.isPlainEnglish(locale)) {
            throw Words.lacks("the parts of the day", locale);
        }
        boolean isNarrow = style == TextStyle.NARROW;
        DayPeriod midnight = new DayPeriod(isNarrow ? "mi" : "midnight", 0, 0);
        DayPeriod noon = new DayPeriod(isNarrow ? "n" : "noon", 12, 12);
        return new DayPeriod[] {midnight, noon, new DayPeriod("in the morning", 0, 12),
                new DayPeriod("in the afternoon", 12, 18), new DayPeriod("in the evening", 18, 21),
                new DayPeriod("at night", 21, 24)};
    }

    boolean includes(long minute) {
        return minute == from || minute > from && minute < to;
    }

    int middle() {
        return (from + to) / 2;
    }

    @Override
    public String toString() {
        return "DayPeriod(" + IsoPair.of(from / 60) + (from == to ? "" : ":00-" + IsoPair.of(to / 60)) + ":00)";
    }
}
