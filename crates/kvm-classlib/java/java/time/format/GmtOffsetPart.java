package java.time.format;

import static java.kvm.time.Lengths.SECONDS_PER_HOUR;
import static java.time.temporal.ChronoField.OFFSET_SECONDS;

import java.kvm.time.ZoneWords;

/** An offset such as {@code GMT+8} or {@code GMT+08:00}. */
final class GmtOffsetPart implements Part {
    private final boolean isFull;

    GmtOffsetPart(boolean isFull) {
        this.isFull = isFull;
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        if (from.mayOmit(OFFSET_SECONDS)) {
            return false;
        }
        return new OffsetPart(isFull ? "+HH:MM:ss" : "+H:mm:ss", "").print(from,
                out.append(ZoneWords.gmt(from.formatter.getLocale())));
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        String gmt = ZoneWords.gmt(into.formatter.getLocale());
        if (!into.isAt(text, position, gmt)) {
            return ~position;
        }
        int at = position + gmt.length();
        boolean isMinus = into.isAt(text, at, '-');
        if (!isMinus && !into.isAt(text, at, '+')) {
            return into.found(OFFSET_SECONDS, 0, position, at);
        }
        boolean hasTwoDigits = isFull || IsoPair.read(text, at + 1) >= 0;
        int hours = hasTwoDigits ? IsoPair.read(text, at + 1) : IsoPair.digit(text, at + 1);
        at += hasTwoDigits ? 3 : 2;
        int total = hours * SECONDS_PER_HOUR;
        for (int unit = 60; unit > 0 && hours >= 0; unit /= 60, at += 3) {
            int value = into.isAt(text, at, ':') ? IsoPair.read(text, at + 1) : -1;
            if (value < 0 && isFull && unit == 60) {
                return ~position;
            } else if (value < 0) {
                break;
            }
            total += value * unit;
        }
        return hours < 0 ? ~position : into.found(OFFSET_SECONDS, isMinus ? -total : total, position, at);
    }

    @Override
    public String toString() {
        return "LocalizedOffset(" + (isFull ? TextStyle.FULL : TextStyle.SHORT) + ')';
    }
}
