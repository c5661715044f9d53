package java.time.format;

import static java.time.temporal.ChronoField.ERA;

import java.kvm.time.Words;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.time.temporal.TemporalField;
import java.util.ArrayList;
import java.util.List;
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
    private Names[] lastOfAll;

    private static final class Names {
        final Locale locale;
        final Map<Long, String> byValue;
        final Long[] values;
        final String[] texts;

        Names(Locale locale, Map<Long, String> byValue) {
            this.locale = locale;
            this.byValue = byValue;
            values = byValue.keySet().toArray(new Long[0]);
            texts = byValue.values().toArray(new String[0]);
        }
    }

    TextPart(TemporalField field, TextStyle style, Map<Long, String> given) {
        this.field = Objects.requireNonNull(field, "field");
        this.style = Objects.requireNonNull(style, "textStyle");
        this.given = given;
    }

    private Names namesIn(Locale locale) {
        Names names = last;
        if (names == null || names.locale != locale) {
            last = names = new Names(locale, given != null ? given : Words.of(field, style, locale));
        }
        return names;
    }

    /** Those of every style, which lenient parsing accepts. */
    private Names[] allNamesIn(Locale locale) {
        Names[] all = lastOfAll;
        if (all == null || all[0].locale != locale) {
            List<Names> found = new ArrayList<>(List.of(namesIn(locale)));
            for (TextStyle other : TextStyle.values()) {
                if (given == null && other != style && Words.has(field, other, locale)) {
                    found.add(new Names(locale, Words.of(field, other, locale)));
                }
            }
            lastOfAll = all = found.toArray(new Names[0]);
        }
        return all;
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
        String name = isForeignEra ? null : namesIn(from.formatter.getLocale()).byValue.get(value);
        if (name == null) {
            return asNumber().print(from, out);
        }
        out.append(name);
        return true;
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        Locale locale = into.formatter.getLocale();
        Long value = null;
        int longest = 0;
        for (Names names : into.isStrict ? new Names[] {namesIn(locale)} : allNamesIn(locale)) {
            // Of values that share a name, the last is taken.
            for (int i = 0; i < names.texts.length; i++) {
                if (names.texts[i].length() >= longest && into.isAt(text, position, names.texts[i])) {
                    value = names.values[i];
                    longest = names.texts[i].length();
                }
            }
        }
        if (value != null) {
            return into.found(field, value, position, position + longest);
        }
        return into.isStrict && namesIn(locale).texts.length > 0 ? ~position : asNumber().parse(into, text, position);
    }

    @Override
    public String toString() {
        return "Text(" + field + (style == TextStyle.FULL ? "" : "," + style) + ')';
    }
}
