package java.text;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;

/** Gives text its elements, each of which packs a primary, a secondary and a tertiary order. */
final class CollationTable {
    /** Comes before a character that the rules lack, which is then its own primary order. */
    private static final int UNMAPPED = 0x7FFF0000;

    final String rules;
    final boolean isFrench;
    /** How many steps of each kind the ignorable characters take. */
    int ignorableSecondaries;
    int ignorableTertiaries;
    final HashMap<String, int[]> elements = new HashMap<>();
    /** The length of the longest text that starts with each character, where that is more than the character. */
    private final HashMap<Character, Integer> contractions = new HashMap<>();
    /** A short way to the elements of a character that starts no longer text. It is null until they are needed. */
    private final int[][] latin = new int[0x180][];

    CollationTable(String rules) throws ParseException {
        if (rules.isEmpty()) {
            throw new ParseException("Build rules empty.", 0);
        }
        this.rules = rules;
        CollationRules read = new CollationRules(rules);
        isFrench = read.isFrench;
        int order = 0;
        for (CollationRules.Entry entry = read.head.next; entry != read.head; entry = entry.next) {
            order = after(order, entry.strength);
            elements.put(entry.text, new int[] {order});
            if (entry.text.length() > 1) {
                contractions.merge(entry.text.charAt(0), entry.text.length(), Math::max);
            }
        }
        for (CollationRules.Entry entry = read.head.next; entry != read.head; entry = entry.next) {
            if (!entry.extension.isEmpty()) {
                elements.put(entry.text, join(elements.get(entry.text), of(entry.extension, null)));
            }
        }
        Arrays.fill(latin, null);
    }

    private int after(int order, int strength) {
        boolean isIgnorable = order >>> 16 == 0;
        ignorableSecondaries += isIgnorable && strength == Collator.SECONDARY ? 1 : 0;
        ignorableTertiaries += isIgnorable && strength == Collator.TERTIARY ? 1 : 0;
        switch (strength) {
            case Collator.PRIMARY: return order + 0x10000 & 0xFFFF0000;
            case Collator.SECONDARY: return order + 0x100 & 0xFFFFFF00;
            case Collator.TERTIARY: return order + 1;
            default: return order;
        }
    }

    private static int[] join(int[] first, int[] second) {
        int[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    /** If there is a list, it gets for each element where its piece of text ends. */
    int[] of(String text, List<Integer> ends) {
        int[] all = new int[text.length()];
        int count = 0;
        for (int at = 0; at < text.length();) {
            char c = text.charAt(at);
            int[] piece = c < latin.length ? latin[c] : null;
            int length = piece != null ? 1 : lengthAt(text, at);
            if (piece == null) {
                piece = ofPiece(text.substring(at, at + length));
                if (c < latin.length && !contractions.containsKey(c)) {
                    latin[c] = piece;
                }
            }
            at += length;
            all = count + piece.length > all.length ? Arrays.copyOf(all, (count + piece.length) * 2) : all;
            for (int element : piece) {
                all[count++] = element;
            }
            if (ends != null) {
                ends.addAll(Collections.nCopies(piece.length, at));
            }
        }
        return count == all.length ? all : Arrays.copyOf(all, count);
    }

    private int lengthAt(String text, int at) {
        int least = Character.charCount(text.codePointAt(at));
        int length = Math.min(contractions.getOrDefault(text.charAt(at), 0), text.length() - at);
        while (length > least && !elements.containsKey(text.substring(at, at + length))) {
            length--;
        }
        return Math.max(length, least);
    }

    /** A character that is made of others sorts as they do, if the rules have them all. */
    private int[] ofPiece(String piece) {
        int[] known = elements.get(piece);
        String parts = known != null ? piece : Normalizer.normalize(piece, Normalizer.Form.NFD);
        known = parts.equals(piece) ? known : of(parts, null);
        if (known != null && (parts.equals(piece) || Arrays.stream(known).noneMatch(element -> element == UNMAPPED))) {
            return known;
        }
        return join(new int[] {UNMAPPED}, piece.chars().map(half -> half << 16).toArray());
    }
}
