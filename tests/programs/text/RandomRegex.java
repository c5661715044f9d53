// no-stress: allocates millions of objects
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Seeded random expressions, well-formed and not, on random texts. */
public class RandomRegex {
    static final int COUNT = Integer.getInteger("count", 600);
    static final String[] QUANTIFIERS = {"*", "+", "?", "{2}", "{0,2}", "{1,}", "{1,3}"};

    static String text() {
        return joined(9, "a", "a", "b", "b", "c", "A", "1", " ", "\n", "\r\n", "_", "-", "é", "É");
    }

    static String single() {
        return oneOf("a", "a", "b", "b", "c", "A", "é", ".", "\\d", "\\w", "\\W", "\\s", "\\S", "\\n", "[ab]", "[^a]",
                "[a-c&&[^b]]", "[\\w-]", "\\p{L}", "\\P{Lu}", "\\p{Lower}", "\\x41", "\\Q-\\E");
    }

    static String quantified(String atom) {
        return atom + oneOf(QUANTIFIERS) + oneOf("", "", "?", "+");
    }

    static String expression(int depth, boolean captures) {
        StringBuilder text = new StringBuilder();
        for (int count = 1 + below(3); count > 0; count--) {
            text.append(term(depth, captures));
        }
        return below(4) == 0 ? text + "|" + expression(depth, captures) : text.toString();
    }

    static String term(int depth, boolean captures) {
        String open = captures ? "(" : "(?:";
        switch (below(depth == 0 ? 6 : 12)) {
            case 0: case 1: case 2: return single();
            case 3: case 4: return quantified(single());
            case 5: return oneOf("^", "$", "\\b", "\\B", "\\A", "\\z", "\\Z", "\\G", "\\R");
            case 6: case 7: return open + expression(depth - 1, captures) + ")";
            // What HotSpot captures within a repeated group depends on how it optimises that group.
            case 8: return quantified(open + (captures ? single() : "") + expression(depth - 1, false) + ")");
            case 9: return oneOf("(?=", "(?!", "(?>", "(?i:", "(?sm:") + expression(depth - 1, false) + ")";
            case 10: return oneOf("(?<=", "(?<!") + single() + oneOf("", "?", "{2}", "|bc") + ")";
            default: return captures ? "(" + single() + "+)" + term(0, false) + "\\1" : single();
        }
    }

    static int flags() {
        return below(2) == 0 ? 0 : below(128) & ~(Pattern.COMMENTS | Pattern.LITERAL);
    }

    static String describe(Matcher matcher) {
        StringBuilder out = new StringBuilder();
        for (int group = 0; group <= matcher.groupCount(); group++) {
            out.append(matcher.start(group)).append('-').append(matcher.end(group)).append(group == 0 ? ':' : ',');
        }
        return out + " ";
    }

    static String search(String regex, int flags, String text) {
        Matcher matcher = Pattern.compile(regex, flags).matcher(text);
        StringBuilder out = new StringBuilder(regex + " /" + flags + " on " + text + " => ");
        while (matcher.find()) {
            out.append(describe(matcher));
        }
        return out + "" + matcher.reset().matches() + " " + matcher.reset().lookingAt();
    }

    static String inRegion() {
        String text = text();
        int start = below(text.length() + 1);
        Matcher matcher = Pattern.compile(expression(1, false)).matcher(text);
        matcher.region(start, start + below(text.length() - start + 1));
        matcher.useTransparentBounds(below(2) == 0).useAnchoringBounds(below(2) == 0);
        return text + " " + (matcher.find() ? describe(matcher) : "none ") + matcher.hasTransparentBounds()
                + matcher.hasAnchoringBounds() + matcher;
    }

    static String atEnd() {
        String regex = term(0, false) + term(0, false);
        String text = text();
        Matcher matcher = Pattern.compile(regex).matcher(text);
        return regex + " on " + text + " " + matcher.lookingAt() + " " + matcher.hitEnd() + " " + matcher.requireEnd();
    }

    static String parsed(String regex, int flags) {
        try {
            return search(regex, flags, "ab-]a&^ 1\u0001b{2}");
        } catch (PatternSyntaxException e) {
            // Among comments, HotSpot's index is sometimes past the fault.
            return regex + " => " + e.getDescription() + (flags == 0 ? " at " + e.getIndex() : "");
        }
    }

    public static void main(String[] args) {
        run("flat", COUNT, () -> search(expression(0, true), flags(), text()));
        run("groups", COUNT, () -> search(expression(1, true), flags(), text()));
        run("nested", COUNT, () -> search(expression(2, false), flags(), text()));
        run("supplementary", COUNT, () -> search("."
                + joined(3, ".", ".*", ".+?", "😀", "😀?", "[^a]", "[😀-😂]", "\\W{2}"), 0,
                joined(6, "a", "😀", "😁", "\uD83D", "𐐀")));
        run("region", COUNT, RandomRegex::inRegion);
        run("end", COUNT, RandomRegex::atEnd);
        run("split", COUNT, () -> Pattern.compile(expression(0, false)).split(text(), below(5) - 1));
        run("replace", COUNT, true, () -> text().replaceAll("(?<n>" + single() + ")(b)?",
                joined(3, "x", "$0", "$1", "$2", "$3", "$12", "${n}", "${m}", "${", "$", "\\$", "\\")));
        run("syntax", COUNT, () -> parsed(joined(5, "a", "b", "(", ")", "(?", "<", "=", ":", "i", "-", "|", "*", "?",
                "+", "{", "}", "2", ",", "\\k", "\\(", ">"), 0));
        run("escapes", COUNT, () -> parsed("\\"
                + joined(4, "0", "1", "4", "x", "u", "c", "A", "{", "}", "p", "L", "6"), 0));
        run("classes", COUNT, () -> parsed("[" + joined(5, "a", "b", "-", "^", "[a]", "]", "\\d", "\\]", "[^b]", "1")
                + "]", 0));
        run("comments", COUNT, () -> parsed(joined(6, "a", "b", " ", "#", "\n", "\\ ", "[ a]", "+", "-"),
                Pattern.COMMENTS));
    }
}
