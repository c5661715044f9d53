package java.kvm.xml;

/** The classes of characters of XML 1.0, fifth edition. */
public final class Chars {
    static final byte NAME = 1;
    static final byte NAME_START = 2;
    /** It needs no second look in content. */
    static final byte TEXT = 4;
    /** It needs no second look in the value of an attribute. */
    static final byte VALUE = 8;
    static final byte[] ASCII = new byte[128];

    static {
        for (char c = ' '; c < ASCII.length; c++) {
            boolean isStart = c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c == '_' || c == ':';
            ASCII[c] = (byte) (TEXT | VALUE | (isStart ? NAME | NAME_START
                    : c >= '0' && c <= '9' || c == '-' || c == '.' ? NAME : 0));
        }
        ASCII['\n'] = ASCII['\t'] = ASCII['\r'] = ASCII['"'] = ASCII['\''] = TEXT;
        ASCII[']'] = VALUE;
        ASCII['<'] = ASCII['&'] = 0;
    }

    private Chars() {}

    public static boolean isSpace(int c) {
        return c <= ' ' && (c == ' ' || c == '\n' || c == '\t' || c == '\r');
    }

    public static boolean isSpace(char[] chars, int start, int length) {
        for (int i = start, end = start + length; i < end; i++) {
            if (!isSpace(chars[i])) {
                return false;
            }
        }
        return true;
    }

    public static boolean isValid(int c) {
        return c < ' ' ? isSpace(c) : c < 0xD800 || c >= 0xE000 && c <= 0xFFFD || c >= 0x10000 && c <= 0x10FFFF;
    }

    /** Takes a code point, or half of one. */
    public static boolean isNameStart(int c) {
        if (c < ASCII.length) {
            return c >= 0 && (ASCII[c] & NAME_START) != 0;
        }
        return c >= 0xC0 && c <= 0x2FF && c != 0xD7 && c != 0xF7 || c >= 0x370 && c <= 0x1FFF && c != 0x37E
                || c == 0x200C || c == 0x200D || c >= 0x2070 && c <= 0x218F || c >= 0x2C00 && c <= 0x2FEF
                || c >= 0x3001 && c <= 0xDB7F || c >= 0xF900 && c <= 0xFDCF || c >= 0xFDF0 && c <= 0xFFFD
                || c >= 0x10000 && c <= 0xEFFFF;
    }

    public static boolean isNamePart(int c) {
        if (c < ASCII.length) {
            return c >= 0 && (ASCII[c] & NAME) != 0;
        }
        return isNameStart(c) || c == 0xB7 || c >= 0x300 && c <= 0x36F || c == 0x203F || c == 0x2040;
    }

    public static boolean isName(String text) {
        return text != null && isToken(text) && isNameStart(text.codePointAt(0));
    }

    static boolean isToken(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isSurrogate(c) ? text.codePointAt(i++) < 0x10000 || !isNamePart(c) : !isNamePart(c)) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    /** Drops white space at the ends, and makes each run of it one space. */
    public static String collapse(String text, boolean isOnlySpaces) {
        StringBuilder result = new StringBuilder(text.length());
        boolean isApart = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isOnlySpaces ? c == ' ' : isSpace(c)) {
                isApart = result.length() > 0;
            } else {
                (isApart ? result.append(' ') : result).append(c);
                isApart = false;
            }
        }
        return result.toString();
    }
}
