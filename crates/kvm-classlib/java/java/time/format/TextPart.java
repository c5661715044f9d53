package java.time.format;

import static java.time.temporal.ChronoField.ERA;

import java.kvm.time.Words;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.time.temporal.TemporalField;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** A field by the names of its values. One that has no name is a number. */
final class TextPart implements Part {
    private final TemporalField field;
    private final TextStyle style;
    /** Null for the names of the locale. */
    private final Map<Long, String> given;
    /** The names that were last looked up. It is replaced whole, so threads may share it. */
    private Names last;

    private static final class Names {
        final Locale locale;
        final Map<Long, String> byValue;

        Names(Locale locale, Map<Long, String> byValue) {
            this.locale = locale;
            this.byValue = byValue;
        }
    }

    TextPart(TemporalField field, TextStyle style, Map<Long, String> given) {
        this.field = Objects.requireNonNull(field, "field");
        this.style = Objects.requireNonNull(style, "textStyle");
        this.given = given;
    }

    private Map<Long, String> namesIn(Locale locale) {
        Names names = last;
        if (names == null || names.locale != locale) {
            last = names = new Names(locale, given != null ? given : Words.of(field, style, locale));
        }
        return names.byValue;
    }

    private Part asNumber() {
        return new NumberPart(field, 1, 19, SignStyle.NORMAL);
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        if (from.mayOmit(field)) {
            return false;
        }
        long value = from.value.getLong(field);
        boolean isForeignEra = field == ERA && given == null && Chronology.from(from.value) != IsoChronology.INSTANCE;
        String name = isForeignEra ? null : namesIn(from.formatter.getLocale()).get(value);
        if (name == null) {
            return asNumber().print(from, out);
        }
        out.append(name);
        return true;
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        Locale locale = into.formatter.getLocale();
        Map<Long, String> names = namesIn(locale);
        Map.Entry<Long, String> best = longest(names, null, into, text, position);
        if (!into.isStrict && given == null) {
            for (TextStyle other : TextStyle.values()) {
                if (Words.has(field, other, locale)) {
                    best = longest(Words.of(field, other, locale), best, into, text, position);
                }
            }
        }
        if (best != null) {
            return into.found(field, best.getKey(), position, position + best.getValue().length());
        }
        return into.isStrict && !names.isEmpty() ? ~position : asNumber().parse(into, text, position);
    }

    /** Of values that share a name, the last is taken. */
    private static Map.Entry<Long, String> longest(Map<Long, String> names, Map.Entry<Long, String> earlier,
            Reading into, CharSequence text, int position) {
        Map.Entry<Long, String> best = earlier;
        for (Map.Entry<Long, String> name : names.entrySet()) {
            if (into.isAt(text, position, name.getValue())
                    && (best == null || name.getValue().length() >= best.getValue().length())) {
                best = name;
            }
        }
        return best;
    }

    @Override
    public String toString() {
        return "Text(" + field + (style == TextStyle.FULL ? "" : "," + style) + ')';
    }
}
