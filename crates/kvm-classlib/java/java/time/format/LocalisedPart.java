package java.time.format;

import java.util.Locale;
import java.util.function.Function;

/** A date or time in a pattern that the formatter's locale chooses. */
final class LocalisedPart implements Part {
    private final Function<Locale, String> patterns;
    private final String description;
    /** That of the locale that was last used. */
    private DateTimeFormatter last;

    LocalisedPart(Function<Locale, String> patterns, String description) {
        this.patterns = patterns;
        this.description = description;
    }

    private Part in(Locale locale) {
        DateTimeFormatter formatter = last;
        if (formatter == null || formatter.getLocale() != locale) {
            last = formatter = DateTimeFormatter.ofPattern(patterns.apply(locale), locale);
        }
        return formatter.parts;
    }

    @Override
    public boolean print(Printing from, StringBuilder out) {
        return in(from.formatter.getLocale()).print(from, out);
    }

    @Override
    public int parse(Reading into, CharSequence text, int position) {
        return in(into.formatter.getLocale()).parse(into, text, position);
    }

    @Override
    public String toString() {
        return "Localized(" + description + ')';
    }
}
