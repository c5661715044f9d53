package java.util.regex;

import java.util.function.IntPredicate;

/** A set of code points that remembers its answers for ASCII, so that the engine's loops make no calls. */
final class CharSet {
    static final int ASCII_END = 0x80;
    static final byte IN = 1;
    static final byte OUT = -1;

    /** {@link #IN}, {@link #OUT}, or zero if not yet asked. Threads that race here store the same value. */
    final byte[] ascii = new byte[ASCII_END];
    private final IntPredicate members;

    CharSet(IntPredicate members) {
        this.members = members;
    }

    /** The position after the code point at {@code at} if that is in the set, or else -1. */
    int step(char[] text, int at, int end) {
        char c = text[at];
        if (c < ASCII_END) {
            if (ascii[c] == 0) {
                ascii[c] = members.test(c) ? IN : OUT;
            }
            return ascii[c] == IN ? at + 1 : -1;
        }
        int codePoint = Character.codePointAt(text, at, end);
        return members.test(codePoint) ? at + Character.charCount(codePoint) : -1;
    }
}
