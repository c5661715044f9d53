package java.util.regex;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A regular expression. {@link Parser} makes a tree of it, which becomes a {@link Program} for the {@link Engine}. */
public final class Pattern implements Serializable {
    public static final int UNIX_LINES = 0x01;
    public static final int CASE_INSENSITIVE = 0x02;
    public static final int COMMENTS = 0x04;
    public static final int MULTILINE = 0x08;
    public static final int LITERAL = 0x10;
    public static final int DOTALL = 0x20;
    public static final int UNICODE_CASE = 0x40;
    public static final int CANON_EQ = 0x80;
    public static final int UNICODE_CHARACTER_CLASS = 0x100;

    private static final int KNOWN_FLAGS = 0x1FF;

    private final String source;
    private final int flags;
    /** Without those that the expression sets, for serialisation. */
    final int givenFlags;
    final Program program;
    final int groupCount;
    final Map<String, Integer> groupNumbers;

    private Pattern(String source, int flags) {
        Parser parser = new Parser(source, flags);
        Node tree = parser.parse();
        this.source = source;
        this.flags = parser.flags;
        givenFlags = flags;
        groupCount = parser.groupCount;
        groupNumbers = parser.groupNumbers;
        program = new Program(tree, groupCount, parser.hasBackReferences);
    }

    public static Pattern compile(String regex) {
        return new Pattern(regex, 0);
    }

    public static Pattern compile(String regex, int flags) {
        if ((flags & ~KNOWN_FLAGS) != 0) {
            throw new IllegalArgumentException("Unknown flag 0x" + Integer.toHexString(flags));
        }
        return new Pattern(regex, (flags & UNICODE_CHARACTER_CLASS) == 0 ? flags : flags | UNICODE_CASE);
    }

    public static boolean matches(String regex, CharSequence input) {
        return compile(regex).matcher(input).matches();
    }

    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public String pattern() {
        return source;
    }

    public int flags() {
        return flags;
    }

    public Map<String, Integer> namedGroups() {
        return Collections.unmodifiableMap(groupNumbers);
    }

    public Matcher matcher(CharSequence input) {
        return new Matcher(this, input);
    }

    public String[] split(CharSequence input) {
        return split(input, 0);
    }

    public String[] split(CharSequence input, int limit) {
        return split(input, limit, false);
    }

    public String[] splitWithDelimiters(CharSequence input, int limit) {
        return split(input, limit, true);
    }

    private String[] split(CharSequence input, int limit, boolean withDelimiters) {
        String text = input.toString();
        Matcher separator = matcher(text);
        List<String> fields = new ArrayList<>();
        int start = 0;
        for (int cuts = 0; (limit <= 0 || cuts < limit - 1) && separator.find();) {
            int end = separator.end();
            // An empty separator at the very start makes no empty field.
            if (end > 0) {
                fields.add(text.substring(start, separator.start()));
                if (withDelimiters) {
                    fields.add(separator.group());
                }
                start = end;
                cuts++;
            }
        }
        if (start == 0) {
            return new String[] {text};
        }
        fields.add(text.substring(start));
        for (int last = fields.size() - 1; limit == 0 && last >= 0 && fields.get(last).isEmpty(); last--) {
            fields.remove(last);
        }
        return fields.toArray(new String[fields.size()]);
    }

    public Stream<String> splitAsStream(CharSequence input) {
        return Arrays.stream(split(input));
    }

    public Predicate<String> asPredicate() {
        return text -> matcher(text).find();
    }

    public Predicate<String> asMatchPredicate() {
        return text -> matcher(text).matches();
    }

    @Override
    public String toString() {
        return source;
    }
}
