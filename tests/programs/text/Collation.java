// no-stress: it compares thousands of strings
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;

import java.text.Bidi;
import java.text.BreakIterator;
import java.text.CollationElementIterator;
import java.text.Collator;
import java.text.Normalizer;
import java.text.RuleBasedCollator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import probe.Probe;
import probe.Trials;

/** Normal forms, the order of strings, directions, and the bounds of characters and sentences. */
public class Collation {
    static final String[] LATIN = {"a", "A", "e", "\u00E9", "e\u0301", "\u00E8", "\u00C9", " ", "-", "_", "1", "ss", "\u00DF",
        "\u00E6", "\u00F8", "\u4E00", "\u200B", "z", "."};

    static final Pattern ODD = Pattern.compile("\\.[\")]*(\\s{2,}+|\\s*[\"(])\\P{L}");

    static String compare(Collator collator, String[] pieces) {
        collator.setStrength(below(4));
        collator.setDecomposition(below(3));
        String start = joined(2, pieces);
        String one = start + joined(3, pieces);
        String other = start + joined(3, pieces);
        return one + "|" + other + " " + collator.getStrength() + collator.getDecomposition() + " "
                + Integer.signum(collator.compare(one, other)) + " "
                + collator.getCollationKey(one).compareTo(collator.getCollationKey(other));
    }

    static List<Integer> bounds(BreakIterator breaks, String text) {
        List<Integer> all = new ArrayList<>();
        breaks.setText(text);
        for (int at = breaks.next(); at != BreakIterator.DONE; at = breaks.next()) {
            all.add(at);
        }
        return all;
    }

    public static void main(String[] args) throws Exception {
        Trials.run("forms", 800, () -> {
            String text = joined(6, "a", "\u00E5", "\u212B", "\u0301", "\u0323", "\u0307", "\u1E69", "\uFB01", "\u1100", "\u1161",
                    "\u11A8", "\uAC01", "\u0958", "\uD834\uDD5E", "\uD800", "\u0344", "\u00A0", "s", "\u0B47", "\u0B3E");
            Normalizer.Form form = oneOf(Normalizer.Form.values());
            return text + " " + Normalizer.normalize(text, form) + Normalizer.isNormalized(text, form);
        });
        for (Locale locale : new Locale[] {Locale.US, Locale.FRANCE}) {
            Trials.run("order " + locale, 600, () -> compare(Collator.getInstance(locale), LATIN));
        }
        for (String language : "en es fi nb pl sv ru".split(" ")) {
            List<String> letters = new ArrayList<>(List.of("aa", "Aa", "ch", "ll"));
            (language.equals("ru") ? "z\u0430\u0410\u0435\u0451\u0401\u0436\u0438\u0439\u044A\u044F\u0456\u0457\u0491\u0454"
                    : " -_,;:!?/.`^~'\"()[]{}@$*\\&#%+<=>|09acelnosuvwyzZ\u00E4\u00E5\u00C5\u00E6\u00F1\u00F6\u00F8\u00FC\u00FE\u0105"
                            + "\u0107\u0119\u0142\u0144\u00F3\u015B\u017A\u017C\u0151\u0171\u20AC")
                    .chars().forEach(c -> letters.add(String.valueOf((char) c)));
            letters.sort(Collator.getInstance(new Locale(language)));
            Probe.show(language, () -> String.join("", letters));
        }
        Probe.show("key", () -> Collator.getInstance(Locale.US).getCollationKey("\u00C9t\u00E9-1 \u00DF").toByteArray());
        RuleBasedCollator own = new RuleBasedCollator("; '-' < a, A < c, C < ch, Ch < b ; \u00E4 < h < '&' & a < x & ab , y");
        Trials.run("own rules", 300, () -> compare(own, "a A c h C b \u00E4 a\u0308 & x y - q".split(" ")));
        own.setStrength(Collator.TERTIARY);
        CollationElementIterator elements = own.getCollationElementIterator("Chyq");
        Probe.show("elements", () -> Arrays.asList(elements.next(), elements.getOffset(), elements.next(), elements.next()));
        for (String rules : new String[] {"", "a < b", "< a < b & q < c", "< a.b", "< a <"}) {
            Probe.showKind(rules, () -> new RuleBasedCollator(rules));
        }
        Trials.run("characters", 100, () -> bounds(BreakIterator.getCharacterInstance(),
                joined(8, "a", "\u0301", "\r", "\n", "\uD83D\uDC69", "\u200D", "\uD83C\uDDE9", "\u1100", "\u1161")));
        Trials.run("directions", 600, () -> {
            String text = "a" + joined(9, "a", "\u05D0", "\u0627", "1", "\u0661", " ", ",", "+", "%", "(", ")", "\u0301", "\t");
            text += oneOf("", "\u2067b \u05D0\u2069 2", "\u2068\u05D0 b\u2069c") + "\u05D1";
            Bidi bidi = new Bidi(text, below(4) - 2);
            StringBuilder runs = new StringBuilder(text + " " + bidi.getBaseLevel() + bidi.isMixed());
            for (int run = 0; run < bidi.getRunCount(); run++) {
                runs.append(" " + bidi.getRunLimit(run) + ":" + bidi.getRunLevel(run));
            }
            return runs;
        });
        Object[] order = {0, 1, 2, 3, 4};
        Bidi.reorderVisually(new byte[] {0, 1, 2, 2, 1}, 0, order, 0, 5);
        Probe.show("visual", () -> order);
        Trials.run("sentences", 1500, () -> {
            String text = joined(7, "a", "B", ".", ". ", " ", "?", "\"", ")", "(", "1", ",", "\n", "\u2029", "\u4E00", "-")
                    + oneOf("a", "B", "1", "a.");
            // Where no letter follows a period and two spaces, or an opening sign, HotSpot makes pieces of one character.
            boolean isOdd = ODD.matcher(text).find();
            return isOdd ? "" : text + bounds(BreakIterator.getSentenceInstance(), text);
        });
    }
}
