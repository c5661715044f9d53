package java.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** Joins strings into a list, such as "a, b, and c", and takes one apart. */
public final class ListFormat extends Format {
    public enum Type { STANDARD, OR, UNIT }

    public enum Style { FULL, SHORT, NARROW }

    private static final int START = 0;
    private static final int MIDDLE = 1;
    private static final int END = 2;
    private static final int TWO = 3;
    private static final int THREE = 4;

    private final Locale locale;
    private final String[] patterns;
    /** For each pattern, what comes before, between and after its places. */
    private final String[][] pieces = new String[THREE + 1][];

    private ListFormat(Locale locale, String[] patterns) {
        this.locale = locale;
        this.patterns = patterns;
        for (int i = 0; i <= THREE; i++) {
            // As on HotSpot, the two that may be left empty are filled in.
            if (i >= TWO && patterns[i].isEmpty()) {
                patterns[i] = i == TWO ? pieces[START][0] + "{0}" + pieces[END][1] + "{1}" + pieces[END][2]
                        : pieces[START][0] + "{0}" + pieces[START][1] + "{1}" + pieces[END][1] + "{2}" + pieces[END][2];
            }
            pieces[i] = patterns[i].split(i == THREE ? "\\{[012]}" : "\\{[01]}", -1);
            if (pieces[i].length != (i == THREE ? 4 : 3) || patterns[i].indexOf("{0}") > patterns[i].indexOf("{1}")) {
                throw new IllegalArgumentException("start middle end two three".split(" ")[i]
                        + " pattern is incorrect: " + patterns[i]);
            }
        }
    }

    public static Locale[] getAvailableLocales() {
        return new Locale[] {Locale.ROOT, Locale.ENGLISH, Locale.US};
    }

    public static ListFormat getInstance() {
        return getInstance(Locale.getDefault(Locale.Category.FORMAT), Type.STANDARD, Style.FULL);
    }

    public static ListFormat getInstance(Locale locale, Type type, Style style) {
        if (!Arrays.asList(getAvailableLocales()).contains(Objects.requireNonNull(locale))) {
            throw new UnsupportedOperationException("kvm lacks the patterns of lists for the locale " + locale);
        }
        boolean isEnglish = !locale.equals(Locale.ROOT);
        Objects.requireNonNull(style);
        String word = Objects.requireNonNull(type) == Type.OR ? "or "
                : !isEnglish || type == Type.UNIT || style == Style.NARROW ? "" : style == Style.FULL ? "and " : "& ";
        String comma = isEnglish && type == Type.UNIT && style == Style.NARROW ? " " : ", ";
        String plain = "{0}" + comma + "{1}";
        return new ListFormat(locale, new String[] {plain, plain, "{0}" + comma + word + "{1}", word.isEmpty() ? plain
                : "{0} " + word + "{1}", ""});
    }

    public static ListFormat getInstance(String[] patterns) {
        if (patterns.length != THREE + 1) {
            throw new IllegalArgumentException("Pattern array length should be 5");
        }
        return new ListFormat(Locale.ROOT, patterns.clone());
    }

    public Locale getLocale() {
        return locale;
    }

    public String[] getPatterns() {
        return patterns.clone();
    }

    public String format(List<String> items) {
        return format((Object) Objects.requireNonNull(items));
    }

    /** What comes before the item at an index, or after the last if the index is the count. */
    private String before(int index, int count) {
        if (count <= 3) {
            return count == 1 ? "" : pieces[count == 2 ? TWO : THREE][index];
        }
        return index <= 1 ? pieces[START][index] : index < count - 1 ? pieces[MIDDLE][1]
                : pieces[END][index - count + 2];
    }

    private MessageFormat messageFor(int count) {
        StringBuilder pattern = new StringBuilder();
        for (int i = 0; i <= count; i++) {
            pattern.append(before(i, count).replace("'", "''").replace("{", "'{'")).append(i < count ? "{" + i + '}'
                    : "");
        }
        return new MessageFormat(pattern.toString(), locale);
    }

    private static Object[] itemsOf(Object value) {
        if (!(Objects.requireNonNull(value) instanceof List || value instanceof Object[])) {
            throw new IllegalArgumentException("The object to format should be a List<Object> or an Object[]");
        }
        Object[] items = value instanceof List ? ((List<?>) value).toArray() : (Object[]) value;
        if (items.length == 0) {
            throw new IllegalArgumentException("There should at least be one input string");
        }
        return items;
    }

    @Override
    public StringBuffer format(Object value, StringBuffer out, FieldPosition field) {
        Object[] items = itemsOf(value);
        MessageFormat one = new MessageFormat("{0}", locale);
        for (int i = 0; i < items.length; i++) {
            one.format(new Object[] {items[i]}, out.append(before(i, items.length)), null);
        }
        return out.append(before(items.length, items.length));
    }

    @Override
    public AttributedCharacterIterator formatToCharacterIterator(Object value) {
        Object[] items = itemsOf(value);
        return messageFor(items.length).formatToCharacterIterator(items);
    }

    @SuppressWarnings("unchecked")
    public List<String> parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Object items = parseObject(text, position);
        if (items == null) {
            throw new ParseException("Parse failed", position.getErrorIndex());
        }
        return (List<String>) items;
    }

    @Override
    public Object parseObject(String text, ParsePosition position) {
        String rest = text.substring(position.getIndex());
        if (rest.isEmpty()) {
            position.setErrorIndex(position.getIndex());
            return null;
        }
        List<String> items = null;
        for (int count = Math.max(rest.split(Pattern.quote(pieces[MIDDLE][1]), -1).length + 2, 4),
                tries = 0; items == null && count > 0; count = ++tries < 4 ? count - 1 : Math.min(count - 1, 3)) {
            items = split(rest, count);
        }
        position.setIndex(text.length());
        return items;
    }

    /** Null unless the text is a list of so many. */
    private List<String> split(String text, int count) {
        int at = before(0, count).length();
        int end = text.length() - before(count, count).length();
        if (!text.startsWith(before(0, count)) || !text.endsWith(before(count, count)) || at > end) {
            return null;
        }
        List<String> items = new ArrayList<>();
        for (int i = 1; i < count; i++) {
            int found = text.indexOf(before(i, count), at + 1);
            if (found < 0 || found + before(i, count).length() >= end) {
                return null;
            }
            items.add(text.substring(at, found));
            at = found + before(i, count).length();
        }
        items.add(text.substring(at, end));
        return items;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ListFormat && locale.equals(((ListFormat) other).locale)
                && Arrays.equals(patterns, ((ListFormat) other).patterns);
    }

    @Override
    public int hashCode() {
        return Objects.hash(locale, Arrays.hashCode(patterns));
    }

    @Override
    public String toString() {
        return String.format("ListFormat [locale: \"%s\", start: \"%s\", middle: \"%s\", end: \"%s\", "
                + "two: \"%s\", three: \"%s\"]\n", titleOf(locale), patterns[START], patterns[MIDDLE], patterns[END],
                patterns[TWO], patterns[THREE]);
    }
}
