package java.net;

import java.kvm.net.Escapes;
import java.nio.charset.StandardCharsets;

/** Which characters each part of a URI may hold (RFC 2396 and 2732), and how the others are quoted. */
final class UriSyntax {
    // What a part allows besides letters, digits, escapes, and the visible characters beyond ASCII.
    private static final String MARKS = "_-!.~'()*";
    static final String ANY = MARKS + ";/?:@&=+$,[]";
    static final String PATH = MARKS + "/;:@&=+$,";
    static final String USER_INFO = MARKS + ";:&=+$,";
    static final String REGISTRY = USER_INFO + "@";
    static final String SERVER = REGISTRY + "[]";

    private UriSyntax() {}

    static boolean isLetter(char c) {
        return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isAlphanumeric(char c) {
        return isLetter(c) || isDigit(c);
    }

    /** Whether a character can stand for itself in a part. */
    static boolean allows(String part, char c) {
        if (c >= 128) {
            return !Character.isSpaceChar(c) && !Character.isISOControl(c);
        }
        return isAlphanumeric(c) || part.indexOf(c) >= 0;
    }

    static void quote(StringBuilder target, String text, String part) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (allows(part, c)) {
                target.append(c);
            } else {
                // Normal form C, which is what gets encoded, has the en and em quads as spaces.
                char normal = c == '\u2000' || c == '\u2001' ? (char) (c + 2) : c;
                Escapes.append(target, String.valueOf(normal), StandardCharsets.UTF_8);
            }
        }
    }

    /** The same, but for an IPv6 address in brackets at the start. */
    static void quoteAfterAddress(StringBuilder target, String text, String part) {
        int end = text.startsWith("[") && text.indexOf(':') >= 0 ? text.indexOf(']') + 1 : 0;
        quote(target.append(text, 0, end), text.substring(end), part);
    }

    static String toAscii(String text) {
        StringBuilder ascii = new StringBuilder(text.length());
        for (int at = 0, next; at < text.length(); at = next) {
            next = text.offsetByCodePoints(at, 1);
            if (text.charAt(at) < 128) {
                ascii.append(text.charAt(at));
            } else {
                Escapes.append(ascii, text.substring(at, next), StandardCharsets.UTF_8);
            }
        }
        return ascii.toString();
    }

    /** Takes null too. Where brackets can hold an address, a percent sign between them begins its scope. */
    static String decode(String text, boolean mayHoldAddress) {
        if (text == null || text.indexOf('%') < 0) {
            return text;
        }
        StringBuilder decoded = new StringBuilder(text.length());
        boolean isInAddress = false;
        for (int at = 0; at < text.length();) {
            char c = text.charAt(at);
            isInAddress = mayHoldAddress && (c == '[' || isInAddress && c != ']');
            if (!isInAddress && Escapes.isAt(text, at, text.length())) {
                at = Escapes.decodeRun(text, at, StandardCharsets.UTF_8, decoded);
            } else {
                decoded.append(c);
                at++;
            }
        }
        return decoded.toString();
    }

    /** The text, or null, with the digits of its escapes in one case, so that it can be compared. */
    static String withEscapesIn(boolean upperCase, String text) {
        if (text == null || text.indexOf('%') < 0) {
            return text;
        }
        char[] chars = text.toCharArray();
        for (int at = 0, digitsLeft = 0; at < chars.length; at++) {
            if (digitsLeft > 0) {
                digitsLeft--;
                chars[at] = !isLetter(chars[at]) ? chars[at] : (char) (upperCase ? chars[at] & ~0x20 : chars[at] | 0x20);
            } else if (chars[at] == '%') {
                digitsLeft = 2;
            }
        }
        return new String(chars);
    }
}
