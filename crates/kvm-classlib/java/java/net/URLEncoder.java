package java.net;

import java.io.UnsupportedEncodingException;
import java.kvm.net.Escapes;
import java.nio.charset.Charset;
import java.util.Objects;

/** Encodes text as HTML forms do. */
public final class URLEncoder {
    private URLEncoder() {}

    @Deprecated
    public static String encode(String text) {
        return encode(text, Charset.defaultCharset());
    }

    public static String encode(String text, String charsetName) throws UnsupportedEncodingException {
        return encode(text, charset(Objects.requireNonNull(charsetName, "charsetName")));
    }

    static Charset charset(String name) throws UnsupportedEncodingException {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new UnsupportedEncodingException(name);
        }
    }

    public static String encode(String text, Charset charset) {
        Objects.requireNonNull(charset, "charset");
        StringBuilder encoded = new StringBuilder(text.length());
        for (int at = 0; at < text.length();) {
            char c = text.charAt(at);
            int start = at++;
            if (isPlain(c)) {
                encoded.append(c == ' ' ? '+' : c);
                continue;
            }
            while (at < text.length() && !isPlain(text.charAt(at))) {
                at++;
            }
            Escapes.append(encoded, text.substring(start, at), charset);
        }
        return encoded.toString();
    }

    private static boolean isPlain(char c) {
        return UriSyntax.isAlphanumeric(c) || " -_.*".indexOf(c) >= 0;
    }
}
