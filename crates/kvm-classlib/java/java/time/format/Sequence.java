package java.time.format;

import java.time.ZoneId;
import java.time.chrono.Chronology;

/** Parts in order, which may be optional as a whole. */
final class Sequence implements Part {
    private final Part[] parts;
    private final boolean isOptional;

    Sequence(Part[] parts, boolean isOptional) {
        this.parts = parts;
        this.isOptional = isOptional;
    }

    Sequence asOptional() {
        return new Sequence(parts, true);
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        int start = out.length();
        int outer = from.optional;
        from.optional += isOptional ? 1 : 0;
        for (Part part : parts) {
            if (!part.print(from, out)) {
                out.setLength(start);
                break;
            }
        }
        from.optional = outer;
        return true;
    }

    private int parseAll(Reading into, CharSequence text, int position) {
        int at = position;
        for (int i = 0; i < parts.length && at >= 0; i++) {
            at = parts[i].parse(into, text, at);
        }
        return at;
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        if (!isOptional) {
            return parseAll(into, text, position);
        }
        int count = into.count;
        ZoneId zone = into.zone;
        Chronology chronology = into.chronology;
        DayPeriod period = into.period;
        int zoneNameKind = into.zoneNameKind;
        boolean hasLeapSecond = into.hasLeapSecond;
        int end = parseAll(into, text, position);
        if (end >= 0) {
            return end;
        }
        into.count = count;
        into.zone = zone;
        into.chronology = chronology;
        into.period = period;
        into.zoneNameKind = zoneNameKind;
        into.hasLeapSecond = hasLeapSecond;
        return position;
    }

    String contents() {
        StringBuilder out = new StringBuilder();
        for (Part part : parts) {
            out.append(part);
        }
        return out.toString();
    }

    @Override
    public String toString() {
        return isOptional ? '[' + contents() + ']' : '(' + contents() + ')';
    }
}
