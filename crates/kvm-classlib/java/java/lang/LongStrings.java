package java.lang;

import java.lang.ref.WeakReference;

/**
 * What a native would take too long to do with a very long string. Loops in Java give other threads their turn.
 * Callers test the length first, so that small firmware can omit this class.
 */
final class LongStrings {
    /** No string constant is longer, so the VM's table need not know of strings that are. */
    static final int LONGEST_SHORT = 65_535;
    /** The characters that a native is given at a time. */
    static final int PIECE = 8 << 10;
    /** More than the digits of any number that is halfway between two doubles. */
    private static final int DIGITS = 800;

    /** A heap has room for few such strings, so a list serves. */
    private static Interned interned;

    private static final class Interned extends WeakReference<String> {
        Interned older;

        Interned(String string) {
            super(string);
        }
    }

    private LongStrings() {}

    static synchronized String intern(String string) {
        int hash = string.hashCode();
        for (Interned entry = interned, newer = null; entry != null; entry = entry.older) {
            String other = entry.get();
            if (other != null) {
                if (other.hashCode() == hash && other.equals(string)) {
                    return other;
                }
                newer = entry;
            } else if (newer != null) {
                newer.older = entry.older;
            } else {
                interned = entry.older;
            }
        }
        Interned entry = new Interned(string);
        entry.older = interned;
        interned = entry;
        return string;
    }

    static String changeCase(String text, boolean toUpper, String language) {
        StringBuffer pieces = new StringBuffer(text.length());
        for (int start = 0, end; start < text.length(); start = end) {
            end = start + Math.min(PIECE, text.length() - start);
            end += end < text.length() && Character.isHighSurrogate(text.charAt(end - 1))
                    && Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
            pieces.append(Chars.changePiece(text, start, end, toUpper, language));
        }
        String changed = pieces.toString();
        return changed.equals(text) ? text : changed;
    }

    /** A short text that rounds to the same floating-point number. */
    static String shortenNumber(String text) {
        text = text.trim();
        if (text.length() <= LONGEST_SHORT) {
            return text;
        }
        int end = text.length() - ("fFdD".indexOf(text.charAt(text.length() - 1)) >= 0 ? 1 : 0);
        int index = afterSign(text, 0);
        boolean isHex = text.charAt(index) == '0' && (text.charAt(index + 1) | ' ') == 'x';
        index += isHex ? 2 : 0;
        StringBuffer shortened = new StringBuffer(text.substring(0, index));
        int start = index;
        int fraction = 0;
        int kept = 0;
        char sticky = '0';
        // The power of the radix that the sticky digit stands for.
        long power = -1;
        for (; index < end; index++) {
            char c = text.charAt(index);
            if (c == '.') {
                if (fraction++ > 0) {
                    throw new NumberFormatException("multiple points");
                }
            } else if (c > 'f' || Character.digit(c, isHex ? 16 : 10) < 0) {
                break;
            } else if (kept == DIGITS) {
                sticky = c == '0' ? sticky : '1';
                power += 1 - fraction;
            } else {
                if (kept > 0 || c != '0') {
                    shortened.append(c);
                    kept++;
                }
                power -= fraction;
            }
        }
        char marker = isHex ? 'p' : 'e';
        boolean isValid = index - start > fraction && (index == end ? !isHex : (text.charAt(index) | ' ') == marker);
        long exponent = 0;
        if (isValid && index < end) {
            int digit = ++index < end ? afterSign(text, index) : end;
            for (isValid = digit < end; isValid && digit < end; digit++) {
                int value = text.charAt(digit) - '0';
                isValid = value >= 0 && value <= 9;
                exponent = Math.min(10 * exponent + value, 1L << 40);
            }
            exponent = isValid && text.charAt(index) == '-' ? -exponent : exponent;
        }
        if (!isValid) {
            throw new NumberFormatException("For input string: \"" + text + "\"");
        }
        return shortened.append(sticky).append(marker).append(exponent + (isHex ? 4 : 1) * power).toString();
    }

    private static int afterSign(String text, int index) {
        return text.charAt(index) == '+' || text.charAt(index) == '-' ? index + 1 : index;
    }
}
