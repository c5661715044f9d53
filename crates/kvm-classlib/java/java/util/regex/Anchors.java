package java.util.regex;

/** The tests of a position. Each is known by its symbol, and {@code ^} and {@code $} are the multi-line ones. */
final class Anchors {
    private Anchors() {}

    static boolean holds(Engine engine, int symbol, int flags, int at) {
        char[] text = engine.text;
        int start = engine.anchoring ? engine.start : 0;
        int end = engine.anchoring ? engine.end : engine.length;
        switch (symbol) {
            case 'A':
                return at == start;
            case 'G':
                return at == engine.previousEnd;
            case 'b': case 'B':
                return isWordBoundary(engine, flags, at) == (symbol == 'b');
            case 'g':
                return Rarities.isClusterBoundary(engine, at);
            case 'z':
                engine.hitEnd |= at == end;
                return at == end;
            case '^':
                engine.hitEnd |= at == end;
                return at != end && (at <= start || NamedClasses.endsLine(text[at - 1], flags)
                        && !inCrLf(text, at, flags));
            default:
                if (at < end) {
                    if (!NamedClasses.endsLine(text[at], flags) || inCrLf(text, at, flags)) {
                        return false;
                    }
                    if (symbol == '$') {
                        return true;
                    }
                    if (at + 1 < end && !(at + 2 == end && inCrLf(text, at + 1, flags))) {
                        return false;
                    }
                }
                return engine.hitEnd = engine.requireEnd = true;
        }
    }

    private static boolean inCrLf(char[] text, int at, int flags) {
        return text[at] == '\n' && at > 0 && text[at - 1] == '\r' && (flags & Pattern.UNIX_LINES) == 0;
    }

    private static boolean isWordBoundary(Engine engine, int flags, int at) {
        char[] text = engine.text;
        int start = engine.transparent ? 0 : engine.start;
        boolean before = at > start && isInWord(text, Character.codePointBefore(text, at), at - 1, start, flags);
        if (at >= (engine.transparent ? engine.length : engine.end)) {
            engine.hitEnd = engine.requireEnd = true;
            return before;
        }
        return before != isInWord(text, Character.codePointAt(text, at, engine.length), at, start, flags);
    }

    /** An accent belongs to a word if it is on a letter or a digit. */
    private static boolean isInWord(char[] text, int c, int at, int start, int flags) {
        if (NamedClasses.isWord(c, flags)) {
            return true;
        }
        if (c < CharSet.ASCII_END || Character.getType(c) != Character.NON_SPACING_MARK) {
            return false;
        }
        while (at > start && Character.getType(Character.codePointAt(text, at)) == Character.NON_SPACING_MARK) {
            at--;
        }
        return Character.isLetterOrDigit(Character.codePointAt(text, at));
    }
}
