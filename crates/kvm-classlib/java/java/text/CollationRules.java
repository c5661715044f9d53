package java.text;

import java.util.HashMap;

/** Reads the rules of a collator into one list, in which each entry has a relation to the one before it. */
final class CollationRules {
    /** In the order of the strengths. */
    private static final String RELATIONS = "<;,=";

    /** It has no text, and the list is a ring through it. */
    final Entry head = new Entry();
    boolean isFrench;
    private final HashMap<String, Entry> byText = new HashMap<>();
    private final String rules;
    private int at;

    static final class Entry {
        String text;
        /** What it sorts as if it were followed by. */
        String extension = "";
        int strength;
        Entry previous = this;
        Entry next = this;
    }

    CollationRules(String rules) throws ParseException {
        this.rules = rules;
        Entry last = head;
        String extension = "";
        for (skipSpace(); at < rules.length(); skipSpace()) {
            char sign = rules.charAt(at++);
            if (sign == '@') {
                isFrench = true;
            } else if (sign == '!') {
                throw new UnsupportedOperationException("kvm lacks the swapping of Thai and Lao vowels in collation");
            } else if (sign == '&') {
                String text = text();
                int length = text.length();
                while (length > 0 && !byText.containsKey(text.substring(0, length))) {
                    length--;
                }
                if (length == 0) {
                    throw new ParseException("couldn't find last entry: " + text, at);
                }
                last = byText.get(text.substring(0, length));
                extension = text.substring(length);
            } else if (RELATIONS.indexOf(sign) >= 0) {
                last = insert(last, RELATIONS.indexOf(sign), text(), extension);
                extension = "";
            } else {
                throw new ParseException("missing char (=,;<&) : "
                        + rules.substring(at - 1, Math.min(at + 9, rules.length())), at - 1);
            }
        }
    }

    private static boolean isSpace(char c) {
        return c == ' ' || c >= '\t' && c <= '\r';
    }

    private void skipSpace() {
        while (at < rules.length() && isSpace(rules.charAt(at))) {
            at++;
        }
    }

    private String text() throws ParseException {
        StringBuilder text = new StringBuilder();
        for (skipSpace(); at < rules.length() && "<;,=&@!".indexOf(rules.charAt(at)) < 0; skipSpace()) {
            char c = rules.charAt(at++);
            if (c == '\'') {
                // The first character after a quote stands for itself, even another quote.
                int end = rules.indexOf('\'', at + 1);
                if (end < 0) {
                    throw new ParseException("A quote is not closed", at);
                }
                text.append(rules, at, end);
                at = end + 1;
            } else if (c > ' ' && c <= '~' && !Character.isLetterOrDigit(c)) {
                throw new ParseException("Unquoted punctuation character : " + Integer.toHexString(c), at - 1);
            } else {
                text.append(c);
            }
        }
        if (text.length() == 0) {
            throw new ParseException("missing chars (=,;<&): " + rules.substring(at, Math.min(at + 10, rules.length())),
                    at);
        }
        // One mark keeps its own place, though it may stand for two.
        return text.length() == 1 && Character.getType(text.charAt(0)) == Character.NON_SPACING_MARK ? text.toString()
                : Normalizer.normalize(text, Normalizer.Form.NFD);
    }

    /** A text that is in the list already moves. */
    private Entry insert(Entry after, int strength, String text, String extension) throws ParseException {
        Entry entry = byText.computeIfAbsent(text, key -> new Entry());
        if (entry == after) {
            if (strength != Collator.IDENTICAL) {
                throw new ParseException("The entries " + text + " and " + text
                        + " are adjacent in the rules, but have conflicting strengths", -1);
            }
            return entry;
        }
        entry.previous.next = entry.next;
        entry.next.previous = entry.previous;
        entry.text = text;
        entry.strength = strength;
        entry.extension = extension;
        entry.previous = after;
        entry.next = after.next;
        return after.next = after.next.previous = entry;
    }
}
