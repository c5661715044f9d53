package java.time.format;

import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;

final class DayPeriodPart implements Part {
    private final TextStyle style;

    DayPeriodPart(TextStyle style) {
        this.style = style;
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        if (from.mayOmit(HOUR_OF_DAY)) {
            return false;
        }
        long minute = Math.floorMod(from.value.getLong(HOUR_OF_DAY), 24) * 60
                + (from.value.isSupported(MINUTE_OF_HOUR) ? Math.floorMod(from.value.getLong(MINUTE_OF_HOUR), 60) : 0);
        for (DayPeriod period : DayPeriod.of(style, from.formatter.getLocale())) {
            if (period.includes(minute)) {
                out.append(period.name);
                break;
            }
        }
        return true;
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        for (TextStyle each : into.isStrict ? new TextStyle[] {style} : new TextStyle[] {TextStyle.FULL,
                TextStyle.NARROW}) {
            for (DayPeriod period : DayPeriod.of(each, into.formatter.getLocale())) {
                if (into.isAt(text, position, period.name)) {
                    into.period = period;
                    return position + period.name.length();
                }
            }
        }
        return ~position;
    }

    @Override
    public String toString() {
        return "DayPeriod(" + style + ')';
    }
}
