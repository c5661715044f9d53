// no-stress: too many allocations
import static probe.Probe.show;
import static probe.Trials.*;

import java.io.*;
import java.text.BreakIterator;
import probe.Trials;

/** Splits seeded texts into lines, words and tokens. */
public class RandomTokens {
    static final int COUNT = Integer.getInteger("count", 150);

    static String breaks(BreakIterator iterator) {
        String text = joined(12, " ", " ", "a", "word", "1", "\n", "\r", "\t", ")", "(", "[", "]", "\"", "'", ",", ".", "-", "$",
                "%", "#", "/", "_", "!", "\u00a0", "\u00ad", "\u0301", "\u200d", "\u0964", "\u4e00", "\u3042", "\u30a2",
                "\u30fc", "\u3099", "\u00e9", "\u20ac", "\ud83d\ude00");
        iterator.setText(text);
        StringBuilder pieces = new StringBuilder();
        for (int start = iterator.first(), end; (end = iterator.next()) != BreakIterator.DONE; start = end) {
            pieces.append(text, start, end).append('|');
        }
        return pieces.toString();
    }

    static String tokens() throws IOException {
        String text = joined(12, " ", " ", "Ab", "1", "23", ".", "-", "\n", "\r", "/", "*", "/*", "*/", "\"", "'", "\\", "\\n",
                "\\101", "#", "\u4e00");
        StreamTokenizer tokenizer = new StreamTokenizer(new StringReader(text));
        int options = below(64);
        tokenizer.eolIsSignificant((options & 1) != 0);
        tokenizer.slashSlashComments((options & 2) != 0);
        tokenizer.slashStarComments((options & 4) != 0);
        tokenizer.lowerCaseMode((options & 8) != 0);
        tokenizer.ordinaryChar((options & 16) != 0 ? '/' : '-');
        tokenizer.commentChar((options & 32) != 0 ? '#' : ';');
        StringBuilder result = new StringBuilder(options + " " + text + " => ");
        do {
            result.append(tokenizer.nextToken()).append(tokenizer);
        } while (tokenizer.ttype != StreamTokenizer.TT_EOF);
        return result.toString();
    }

    static String numberedLines() throws IOException {
        String text = joined(10, "a", "bc", "\n", "\r", "\r\n");
        LineNumberReader reader = new LineNumberReader(new StringReader(text));
        StringBuilder result = new StringBuilder(text + " => ");
        reader.mark(100);
        for (int i = 0; i < 8; i++) {
            char[] buffer = {'.', '.', '.'};
            switch (below(7)) {
                case 0, 1 -> result.append("line ").append(reader.readLine());
                case 2, 3 -> result.append("char ").append(reader.read());
                case 4 -> result.append("read ").append(buffer, 0, Math.max(0, reader.read(buffer)));
                case 5 -> result.append("skip ").append(reader.skip(2));
                default -> {
                    reader.reset();
                    result.append("reset");
                }
            }
            result.append('@').append(reader.getLineNumber()).append(' ');
        }
        return result.toString();
    }

    public static void main(String[] args) {
        Trials.run("lines", COUNT, () -> breaks(BreakIterator.getLineInstance()));
        Trials.run("words", COUNT, () -> breaks(BreakIterator.getWordInstance()));
        Trials.run("tokens", COUNT, RandomTokens::tokens);
        Trials.run("numbered lines", COUNT, RandomTokens::numberedLines);
        Trials.run("blocks", COUNT, true, () -> Character.UnicodeBlock.of(below(0x120000) >> below(8)));
        for (String name : "Latin-1 Supplement,basiclatin,Greek and Coptic,CJK_STROKES,Cyrillic Supplement,No".split(",")) {
            show(name, () -> Character.UnicodeBlock.forName(name));
        }
        BreakIterator words = BreakIterator.getWordInstance();
        words.setText("It's 3.5 km, uphill.");
        show("moves", () -> new int[] {
            words.last(), words.previous(), words.preceding(7), words.following(7), words.next(2), words.next(-3), words.next(99)
        });
        show("outside", () -> words.following(21));
        Trials.run("versions", COUNT, true, () -> {
            String text = oneOf("9", "17.0.2", "17") + joined(3, ".0", ".1", "-ea", "-7", "+", "+3", "-a.b");
            return text + " " + probe.Probe.outcome(() -> {
                Runtime.Version version = Runtime.Version.parse(text);
                return version + " " + version.version() + version.pre() + version.build() + version.optional()
                        + Integer.signum(version.compareTo(Runtime.Version.parse("17-ea+3"))) + version.hashCode();
            }, true);
        });
    }
}
