package java.text;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;

/** Gives text one of Unicode's normal forms. */
public final class Normalizer {
    public enum Form { NFD, NFC, NFKD, NFKC }

    /** No character before this one changes in any form. */
    private static final char FIRST_CHANGING = 0xA0;
    /** None before this one is a mark, or joins the one before it. */
    private static final char FIRST_MARK = 0x300;

    private Normalizer() {}

    public static boolean isNormalized(CharSequence text, Form form) {
        return normalize(text, form).contentEquals(text);
    }

    public static String normalize(CharSequence source, Form form) {
        String text = source.toString();
        boolean composes = Objects.requireNonNull(form) == Form.NFC || form == Form.NFKC;
        char limit = form == Form.NFC ? FIRST_MARK : FIRST_CHANGING;
        int plain = 0;
        while (plain < text.length() && text.charAt(plain) < limit) {
            plain++;
        }
        if (plain == text.length()) {
            return text;
        }
        StringBuilder parts = decompose(text, form == Form.NFKD || form == Form.NFKC);
        return (composes ? compose(parts) : parts).toString();
    }

    private static int classOf(int c) {
        return c < FIRST_MARK ? 0 : combiningClass(c);
    }

    private static StringBuilder decompose(String text, boolean isCompatible) {
        StringBuilder parts = new StringBuilder(text.length());
        for (int at = 0, c; at < text.length(); at += Character.charCount(c)) {
            c = text.codePointAt(at);
            String each = c < FIRST_CHANGING ? null : decomposition(c, isCompatible);
            if (each == null) {
                parts.appendCodePoint(c);
            } else {
                parts.append(each);
            }
        }
        for (int at = 0; at < parts.length();) {
            at = parts.charAt(at) < FIRST_MARK ? at + 1 : orderMarks(parts, at);
        }
        return parts;
    }

    /** Sorts the run of marks that starts here, and gives where to go on from. */
    private static int orderMarks(StringBuilder text, int start) {
        int end = start;
        boolean isOrdered = true;
        for (int last = 0, next; end < text.length() && (next = classOf(text.codePointAt(end))) != 0; last = next) {
            isOrdered &= last <= next;
            end += Character.charCount(text.codePointAt(end));
        }
        if (!isOrdered) {
            Integer[] marks = text.substring(start, end).codePoints().boxed().toArray(Integer[]::new);
            Arrays.sort(marks, Comparator.comparingInt(Normalizer::classOf));
            int at = start;
            for (int mark : marks) {
                for (char half : Character.toChars(mark)) {
                    text.setCharAt(at++, half);
                }
            }
        }
        return end > start ? end : start + Character.charCount(text.codePointAt(start));
    }

    private static StringBuilder compose(StringBuilder parts) {
        StringBuilder whole = new StringBuilder(parts.length());
        StringBuilder marks = new StringBuilder();
        int starter = -1;
        // That of the last mark that did not join the starter. It blocks those of its own class, and other starters.
        int lastClass = -1;
        for (int at = 0, c; at < parts.length(); at += Character.charCount(c)) {
            c = parts.codePointAt(at);
            int ownClass = classOf(c);
            int joined = c >= FIRST_MARK && starter >= 0 && lastClass < ownClass ? composition(starter, c) : 0;
            if (joined != 0) {
                starter = joined;
            } else if (ownClass != 0) {
                marks.appendCodePoint(c);
                lastClass = ownClass;
            } else {
                settle(whole, starter, marks);
                starter = c;
                lastClass = -1;
            }
        }
        return settle(whole, starter, marks);
    }

    private static StringBuilder settle(StringBuilder whole, int starter, StringBuilder marks) {
        if (starter >= 0) {
            whole.appendCodePoint(starter);
        }
        if (marks.length() > 0) {
            whole.append(marks);
            marks.setLength(0);
        }
        return whole;
    }

    /** All the way down. It is null for a character that stands for itself. */
    private static native String decomposition(int codePoint, boolean isCompatible);

    /** Zero if the two make no one character. */
    private static native int composition(int first, int second);

    private static native int combiningClass(int codePoint);
}
