package java.time.format;

import java.time.chrono.Chronology;
import java.time.temporal.TemporalQueries;
import java.util.Locale;

final class ChronologyPart implements Part {
    /** Null for the ID. */
    private final TextStyle style;

    ChronologyPart(TextStyle style) {
        this.style = style;
    }

    private String textOf(Chronology chronology, Locale locale) {
        return style == null ? chronology.getId() : chronology.getDisplayName(style, locale);
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        Chronology chronology = from.answer(TemporalQueries.chronology());
        if (chronology != null) {
            out.append(textOf(chronology, from.formatter.getLocale()));
        }
        return chronology != null;
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        int end = ~position;
        for (Chronology chronology : Chronology.getAvailableChronologies()) {
            String name = textOf(chronology, into.formatter.getLocale());
            if (position + name.length() > end && into.isAt(text, position, name)) {
                into.found(chronology);
                end = position + name.length();
            }
        }
        return end;
    }

    @Override
    public String toString() {
        return "Chronology(" + (style == null ? "" : style) + ')';
    }
}
