package java.net;

import java.io.UnsupportedEncodingException;
import java.kvm.net.Escapes;
import java.nio.charset.Charset;
import java.util.Objects;

/** Decodes the text of HTML forms. */
public final class URLDecoder {
    private URLDecoder() {}

    @Deprecated
    public static String decode(String text) {
        return decode(text, Charset.defaultCharset());
    }

    public static String decode(String text, String charsetName) throws UnsupportedEncodingException {
        if (charsetName.isEmpty()) {
            throw new UnsupportedEncodingException("URLDecoder: empty string enc parameter");
        }
        return decode(text, URLEncoder.charset(charsetName));
    }

    public static String decode(String text, Charset charset) {
        Objects.requireNonNull(charset, "Charset");
        StringBuilder decoded = new StringBuilder(text.length());
        for (int at = 0; at < text.length();) {
            char c = text.charAt(at);
            if (c != '%') {
                decoded.append(c == '+' ? ' ' : c);
                at++;
            } else if (Escapes.isAt(text, at, text.length())) {
                at = Escapes.decodeRun(text, at, charset, decoded);
            } else {
                throw new IllegalArgumentException("URLDecoder: " + complaint(text, at));
            }
        }
        return decoded.toString();
    }

    private static String complaint(String text, int percent) {
        if (percent + 3 > text.length()) {
            return "Incomplete trailing escape (%) pattern";
        }
        char bad = text.charAt(Escapes.digit(text.charAt(percent + 1)) < 0 ? percent + 1 : percent + 2);
        return "Illegal hex characters in escape (%) pattern - not a hexadecimal digit: \"" + bad + "\" = " + (int) bad;
    }
}
