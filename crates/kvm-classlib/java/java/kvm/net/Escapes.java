package java.kvm.net;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Percent-encoding. */
public final class Escapes {
    private static final String DIGITS = "0123456789ABCDEF";

    private Escapes() {}

    public static void append(StringBuilder target, String text, Charset charset) {
        for (byte next : text.getBytes(charset)) {
            target.append('%').append(DIGITS.charAt(next >> 4 & 0xF)).append(DIGITS.charAt(next & 0xF));
        }
    }

    /** The value of an ASCII hexadecimal digit, or -1. */
    public static int digit(char c) {
        return c < 128 ? Character.digit(c, 16) : -1;
    }

    /** Whether a percent sign and two digits begin at a place, and end by the limit. */
    public static boolean isAt(String text, int at, int limit) {
        return at + 3 <= limit && text.charAt(at) == '%' && (digit(text.charAt(at + 1)) | digit(text.charAt(at + 2))) >= 0;
    }

    /** Decodes the run of escapes that begins at a place, and gives its end. */
    public static int decodeRun(String text, int start, Charset charset, StringBuilder target) {
        int end = start;
        while (isAt(text, end, text.length())) {
            end += 3;
        }
        byte[] bytes = new byte[(end - start) / 3];
        for (int i = 0, at = start; i < bytes.length; i++, at += 3) {
            bytes[i] = (byte) (digit(text.charAt(at + 1)) << 4 | digit(text.charAt(at + 2)));
        }
        target.append(new String(bytes, charset));
        return end;
    }

    /** Decodes the path of a URL as UTF-8. A percent sign that begins no escape is an IllegalArgumentException. */
    public static String decode(String text) {
        int percent = text.indexOf('%');
        if (percent < 0) {
            return text;
        }
        StringBuilder decoded = new StringBuilder(text.length());
        int at = 0;
        for (; percent >= 0; percent = text.indexOf('%', at)) {
            at = decodeRun(text, percent, StandardCharsets.UTF_8, decoded.append(text, at, percent));
            if (at == percent) {
                throw new IllegalArgumentException("Malformed escape pair: " + text);
            }
        }
        return decoded.append(text, at, text.length()).toString();
    }
}
