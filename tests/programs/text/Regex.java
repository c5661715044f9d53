import static probe.Probe.show;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The API of regular expressions, their named classes, and inputs that are hard on a backtracking engine. */
public class Regex {
    static final String SAMPLE = "aZ5_ \t\n\u000B\u0085\u00A0$.(-éÉǅß٣Ⅷ²€+\u0301\u2028\u200D中😀";

    static Matcher found(String regex, String text) {
        Matcher matcher = Pattern.compile(regex).matcher(text);
        matcher.find();
        return matcher;
    }

    static void classes() {
        for (String name : ("Lower Upper ASCII Alpha Digit Alnum Punct Graph Print Blank Cntrl XDigit Space"
                + " L Lu Lt M Nd Nl N P Pd Sc S Z Zl C Cf LC IsL IsLu gc=Ll"
                + " IsAlphabetic IsLetter IsUppercase IsWhite_Space IsPunctuation IsDigit IsAlpha"
                + " javaLowerCase javaWhitespace javaLetterOrDigit javaJavaIdentifierPart").split(" ")) {
            String others = "\\P{" + name + "}";
            show(name, () -> SAMPLE.replaceAll(others, "") + " | " + SAMPLE.replaceAll("(?U)" + others, "") + " | "
                    + SAMPLE.replaceAll("(?i)" + others, ""));
        }
        for (String others : new String[] {"\\D", "\\H", "\\S", "\\V", "\\W"}) {
            show(others, () -> SAMPLE.replaceAll(others, "") + " | " + SAMPLE.replaceAll("(?U)" + others, ""));
        }
    }

    static void groups() {
        Matcher date = found("(?<year>\\d{4})-(?<month>\\d\\d)(-(?<day>\\d\\d))?", "on 2024-02, not 1999-12-31");
        show("named", () -> date.group("year") + date.start("month") + date.end("month") + date.group("day"));
        MatchResult first = date.toMatchResult();
        show("next", () -> date.find() + date.group("day") + " " + first.group() + first.start(3));
        show("no such name", () -> date.group("week"));
        show("no such number", () -> date.group(5));
        show("from an index", () -> date.find(4) + date.group());
        show("bad index", () -> date.find(99));
        show("no match", () -> found("x", "y").start());
        show("results", () -> date.reset().results().map(MatchResult::group).collect(Collectors.toList()));
        show("function", () -> date.replaceAll(match -> match.group(2) + "/$1"));
        show("meddling function", () -> date.replaceFirst(match -> date.reset().toString()));
        show("last turn", () -> found("(?:(a)|(b))+", "ab").toMatchResult().group(1));
        show("own group", () -> found("(a|b\\1)+", "aba").group(1));
        show("named reference", () -> found("(?i)(?<w>\\w+) \\k<w>", "a the The end").group());
        show("empty turns", () -> found("(a*)*b", "aab").start(1));
        show("look behind", () -> "1234567".replaceAll("(?<=\\d)(?=(\\d{3})+$)", ","));
        show("accent", () -> "e\u0301a b".replaceAll("\\b", "|"));
        StringBuffer out = new StringBuffer();
        Matcher cat = found("cat", "one cat, two");
        show("append", () -> cat.appendReplacement(out, Matcher.quoteReplacement("$\\")).appendTail(out));
    }

    static void patterns() {
        show("quote", () -> Pattern.quote("a\\Eb.") + "a\\Eb.".matches(Pattern.quote("a\\Eb.")));
        show("literal", () -> Pattern.compile("A.\\Q", Pattern.LITERAL | Pattern.CASE_INSENSITIVE).split("1a.\\q2"));
        show("flags", () -> Pattern.compile("(?i)a", Pattern.DOTALL).flags());
        show("bad flags", () -> Pattern.compile("a", 1 << 20));
        show("message", () -> Pattern.compile("a(b"));
        show("caret", () -> Pattern.compile("ab[z-a]"));
        show("twice", () -> Pattern.compile("(?<a>.)(?<a>.)"));
        show("unbounded", () -> Pattern.compile("(?<=(a|bc)+)d"));
        show("stream", () -> Pattern.compile(",").splitAsStream(",a,,b,,").collect(Collectors.toList()));
        show("predicates", () -> Pattern.compile("b").asPredicate().test("ab") + " "
                + Pattern.compile("b").asMatchPredicate().test("ab"));
        StringBuilder changing = new StringBuilder("a");
        Matcher matcher = Pattern.compile("b").matcher(changing);
        changing.append('b');
        show("changed text", () -> matcher.find() + " " + matcher.reset().find());
    }

    public static void main(String[] args) {
        classes();
        groups();
        patterns();
        show("nested repetition", () -> "a".repeat(100).matches("(a+)+b"));
        show("overlapping choices", () -> found("(\\w|\\d|a)*;", "a1".repeat(50)).hitEnd());
        show("long run", () -> ("x".repeat(100_000) + "y").matches(".*?x*y"));
        show("many turns", () -> "ab".repeat(100_000).matches("(?:ab)*"));
    }
}
