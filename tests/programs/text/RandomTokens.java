// no-stress: allocates millions of objects
import static probe.Trials.below;
import static probe.Trials.joined;
import static probe.Trials.oneOf;
import static probe.Trials.run;

import java.io.FilterReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.NoSuchElementException;
import java.util.Properties;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.TreeMap;
import probe.Probe;

/** Seeded random texts for Scanner, StringTokenizer and Properties. */
public class RandomTokens {
    static final int COUNT = Integer.getInteger("count", 400);

    /** Gives one character at a time, as a terminal or a socket may. */
    static Scanner trickle(String text) {
        return new Scanner(new FilterReader(new StringReader(text)) {
            @Override
            public int read(char[] chars, int offset, int length) throws IOException {
                return in.read(chars, offset, Math.min(length, 1));
            }
        });
    }

    static Object step(Scanner scanner, int choice) {
        switch (choice) {
            case 0: return scanner.next();
            case 1: return scanner.hasNext();
            case 2: return scanner.nextLine();
            case 3: return scanner.hasNextLine();
            case 4: return scanner.hasNextInt() ? scanner.nextInt() : "no int";
            case 5: return scanner.hasNextDouble() ? scanner.nextDouble() : "no double";
            case 6: return scanner.hasNext("[a-z]+") ? scanner.next("[a-z]+") : "no word";
            case 7: return scanner.nextInt();
            case 8: return scanner.findInLine("\\d+");
            default: return scanner.skip("\\s*").findWithinHorizon("a+", 3);
        }
    }

    static String session(String delimiter, int choices) {
        String text = joined(12, " ", " ", "\n", "\r\n", ",", "a", "ab", "1", "-20", ".5", "\t");
        Scanner scanner = below(2) == 0 ? new Scanner(text) : trickle(text);
        if (delimiter != null) {
            scanner.useDelimiter(delimiter);
        }
        StringBuilder out = new StringBuilder(text + " by " + delimiter);
        for (int steps = 0; steps < 6; steps++) {
            int choice = below(choices);
            out.append(" ").append(choice).append(':');
            try {
                out.append(step(scanner, choice));
            } catch (NoSuchElementException e) {
                out.append(e);
            }
        }
        return out.toString();
    }

    static String number() {
        String token = joined(4, "1", "0", "127", "99999", ",", ",000", "-", "+", ".", "e", "f", "NaN", "Infinity",
                "TRUE", "٣");
        Scanner scanner = new Scanner(token);
        return token + " " + scanner.hasNextByte() + scanner.hasNextShort() + scanner.hasNextBoolean()
                + scanner.hasNextBigInteger() + scanner.hasNextBigDecimal() + " "
                + Probe.outcome(() -> new Scanner(token).nextInt(), true) + " "
                + Probe.outcome(() -> new Scanner(token).nextLong(16), false) + " "
                + Probe.outcome(() -> new Scanner(token).nextFloat(), false);
    }

    static String tokens() {
        StringTokenizer tokens = new StringTokenizer(joined(9, "a", "b", " ", ",", "😀"), oneOf(" ", ", ", "😀", ""),
                below(2) == 0);
        StringBuilder out = new StringBuilder().append(tokens.countTokens());
        while (tokens.countTokens() > 0) {
            out.append('|').append(below(5) == 0 ? tokens.nextToken("b") : tokens.nextToken());
        }
        return out + " " + tokens.hasMoreTokens();
    }

    static String properties() throws IOException {
        String text = joined(12, "a", "b", "=", ":", " ", "\t", "\n", "\r\n", "\\\n ", "\\\\", "\\=", "\\t", "#", "!",
                "\\u00e9");
        Properties properties = new Properties();
        properties.load(new StringReader("k" + text));
        StringWriter stored = new StringWriter();
        properties.store(stored, null);
        return text + " " + new TreeMap<>(properties) + stored.toString().replaceFirst(".*", "");
    }

    public static void main(String[] args) {
        run("white space", COUNT, () -> session(null, 10));
        run("delimiters", COUNT, () -> session(oneOf(",", "\\s*,\\s*", "", "\\R", "[ ,]+", "\\A", "\\Z"), 7));
        run("numbers", COUNT, RandomTokens::number);
        run("tokenizer", COUNT, RandomTokens::tokens);
        run("properties", COUNT, RandomTokens::properties);
    }
}
