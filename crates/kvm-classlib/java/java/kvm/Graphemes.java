package java.kvm;

/** The extended grapheme clusters of Unicode's annex 29. */
public final class Graphemes {
    private static final int CR = 1;
    private static final int LF = 2;
    private static final int CONTROL = 3;
    private static final int EXTEND = 4;
    private static final int JOINER = 5;
    private static final int SPACING_MARK = 6;
    private static final int PREPEND = 7;
    private static final int REGIONAL = 8;
    // The parts and syllables of Hangul.
    private static final int L = 9;
    private static final int V = 10;
    private static final int T = 11;
    private static final int LV = 12;
    private static final int LVT = 13;

    /** The viramas that join consonants, and pairs of code points whose letters between are such consonants. */
    private static final String LINKERS = "\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0D4D";
    private static final String CONSONANTS = "\u0915\u0939\u0958\u095F\u0978\u097F\u0995\u09B9\u09DC\u09DF\u09F0\u09F1"
            + "\u0A95\u0AB9\u0AF9\u0AF9\u0B15\u0B39\u0B5C\u0B5F\u0B71\u0B71\u0C15\u0C39\u0C58\u0C5A\u0D15\u0D3A";
    private static final int NON_JOINER = 0x200C;

    private Graphemes() {}

    /** The end of the cluster that starts at {@code at}, which is before {@code limit}. */
    public static int end(char[] text, int at, int limit) {
        int c = Character.codePointAt(text, at, limit);
        int before = kindOf(c);
        // The last character that is no extension, and what has followed it.
        int base = c;
        boolean isLinked = false;
        int regionals = before == REGIONAL ? 1 : 0;
        while ((at += Character.charCount(c)) < limit) {
            c = Character.codePointAt(text, at, limit);
            int kind = kindOf(c);
            boolean continues = isControl(before) || isControl(kind) ? before == CR && kind == LF
                    : kind == EXTEND || kind == JOINER || kind == SPACING_MARK || before == PREPEND
                            || continuesSyllable(before, kind) || kind == REGIONAL && regionals == 1
                            || before == JOINER && isPicture(base) && isPicture(c)
                            || isLinked && isConsonant(base) && isConsonant(c);
            if (!continues) {
                break;
            }
            if (kind != EXTEND && kind != JOINER) {
                base = c;
                isLinked = false;
            } else if (c == NON_JOINER && !isPicture(base)) {
                base = 0;
            }
            isLinked |= LINKERS.indexOf(c) >= 0;
            regionals = kind == REGIONAL ? regionals + 1 : 0;
            before = kind;
        }
        return at;
    }

    private static int kindOf(int c) {
        return Character.isBmpCodePoint(c) && Character.isSurrogate((char) c) ? CONTROL
                : Unicode.property(Unicode.BREAKS, c);
    }

    private static boolean isControl(int kind) {
        return kind >= CR && kind <= CONTROL;
    }

    private static boolean continuesSyllable(int before, int kind) {
        return before == L ? kind >= L && kind != T
                : before == V || before == LV ? kind == V || kind == T : (before == T || before == LVT) && kind == T;
    }

    private static boolean isPicture(int c) {
        return Unicode.has(Unicode.EXTENDED_PICTOGRAPHIC, c);
    }

    private static boolean isConsonant(int c) {
        for (int i = 0; i < CONSONANTS.length(); i += 2) {
            if (c >= CONSONANTS.charAt(i) && c <= CONSONANTS.charAt(i + 1)) {
                return Character.isLetter(c);
            }
        }
        return false;
    }
}
