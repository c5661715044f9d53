package java.time.format;

import static java.time.temporal.ChronoField.OFFSET_SECONDS;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.TemporalQuery;
import java.time.zone.ZoneRulesProvider;

/** A zone by its ID. */
class ZoneIdPart implements Part {
    private static final int LONGEST_USUAL_ID = 64;

    private final TemporalQuery<ZoneId> query;
    private final String description;

    ZoneIdPart(TemporalQuery<ZoneId> query, String description) {
        this.query = query;
        this.description = description;
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        ZoneId zone = from.answer(query);
        if (zone != null) {
            out.append(textOf(zone, from));
        }
        return zone != null;
    }

    String textOf(ZoneId zone, Printing from) {
        return zone.getId();
    }

    @Override
    public final int parse(Reading into, CharSequence text, int position) {
        into.zoneNameKind = ZoneTextPart.NO_NAME;
        if (into.isAt(text, position, '+') || into.isAt(text, position, '-')) {
            return parseOffset(into, text, position, "");
        } else if (into.isAt(text, position, "GMT0")) {
            into.zone = ZoneId.of("GMT0");
            return position + 4;
        }
        for (String prefix : new String[] {"UTC", "UT", "GMT"}) {
            if (into.isAt(text, position, prefix)) {
                return parseOffset(into, text, position + prefix.length(), prefix);
            }
        }
        int end = parseName(into, text, position);
        if (end > position) {
            return end;
        } else if (!into.isAt(text, position, 'Z')) {
            return ~position;
        }
        into.zone = ZoneOffset.UTC;
        return position + 1;
    }

    private static int parseOffset(Reading into, CharSequence text, int position, String prefix) {
        Reading inner = new Reading(into.formatter);
        inner.isStrict = into.isStrict;
        try {
            int end = into.isAt(text, position, 'Z') ? -1
                    : new OffsetPart("+HH:MM:ss", "Z").parse(inner, text, position);
            if (end < 0 && prefix.isEmpty()) {
                return ~position;
            }
            into.zone = ZoneId.ofOffset(prefix, ZoneOffset.ofTotalSeconds(end < 0 ? 0
                    : inner.get(OFFSET_SECONDS).intValue()));
            return Math.max(end, position);
        } catch (DateTimeException outOfRange) {
            return ~(position - prefix.length());
        }
    }

    /** Takes the longest name that is there, and gives its end. That is {@code position} if there is none. */
    int parseName(Reading into, CharSequence text, int position) {
        return parseId(into, text, position, position);
    }

    /** Takes the longest ID that ends after {@code rivalEnd}, which it gives if there is none. */
    static int parseId(Reading into, CharSequence text, int position, int rivalEnd) {
        int wordEnd = position;
        while (wordEnd < text.length() && wordEnd - position < LONGEST_USUAL_ID && isInId(text.charAt(wordEnd))) {
            wordEnd++;
        }
        if (wordEnd <= rivalEnd || wordEnd - position < 2) {
            return rivalEnd;
        }
        try {
            into.zone = ZoneId.of(text.subSequence(position, wordEnd).toString());
            return wordEnd;
        } catch (DateTimeException notAllOfTheWord) {
            return searchIds(into, text, position, rivalEnd);
        }
    }

    private static int searchIds(Reading into, CharSequence text, int position, int rivalEnd) {
        int end = rivalEnd;
        for (String id : ZoneRulesProvider.getAvailableZoneIds()) {
            if (position + id.length() > end && into.isAt(text, position, id)) {
                into.zone = ZoneId.of(id);
                end = position + id.length();
            }
        }
        return end;
    }

    private static boolean isInId(char c) {
        return (c | ' ') >= 'a' && (c | ' ') <= 'z' || c >= '-' && c <= '9' || c == '_' || c == '+' || c == '~';
    }

    @Override
    public String toString() {
        return description;
    }
}
