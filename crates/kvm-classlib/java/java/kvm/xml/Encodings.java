package java.kvm.xml;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

/** Finds the encoding of an entity from its first bytes, as appendix F of the specification says. */
final class Encodings {
    private static final int LONGEST_DECLARATION = 1024;

    private Encodings() {}

    /** The encoding may be null. */
    static Input open(InputStream stream, String given) throws IOException {
        InputStream in = new BufferedInputStream(stream, LONGEST_DECLARATION);
        in.mark(LONGEST_DECLARATION);
        int first = 0;
        for (int i = 0; i < 4; i++) {
            first = first << 8 | in.read() & 0xFF;
        }
        String name = first == 0x3C3F786D && given == null ? declared(in) : byLayout(first);
        in.reset();
        if (first >>> 8 == 0xEFBBBF) {
            in.skip(3);
            name = declared(in);
            in.reset();
            in.skip(3);
        }
        // With no mark of its order, only the bytes tell which UTF-16 it is.
        name = given == null || given.equalsIgnoreCase("UTF-16") && name.startsWith("UTF-16") ? name : given;
        Input input = new Input(reader(in, name));
        input.encoding = name;
        return input;
    }

    private static String byLayout(int first) {
        switch (first) {
            case 0x0000FEFF: case 0x0000003C: return "UTF-32BE";
            case 0xFFFE0000: case 0x3C000000: return "UTF-32LE";
            case 0x003C003F: return "UTF-16BE";
            case 0x3C003F00: return "UTF-16LE";
            case 0x4C6FA794: return "IBM037";
            default: return first >>> 16 == 0xFEFF ? "UTF-16BE" : first >>> 16 == 0xFFFE ? "UTF-16LE" : "UTF-8";
        }
    }

    /** It only looks for the name. The parser checks the declaration. */
    private static String declared(InputStream in) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int c, left = LONGEST_DECLARATION - 8; left > 0 && (c = in.read()) >= 0 && c != '>'; left--) {
            if (!Chars.isSpace(c)) {
                text.append(c == '\'' ? '"' : (char) c);
            }
        }
        boolean isDeclaration = text.indexOf("l") == 0 || text.indexOf("<?xml") == 0;
        int start = isDeclaration ? text.indexOf("encoding=\"") : -1;
        int end = start < 0 ? -1 : text.indexOf("\"", start += "encoding=\"".length());
        return end < 0 || !isEncodingName(text.substring(start, end)) ? "UTF-8" : text.substring(start, end);
    }

    static boolean isEncodingName(String name) {
        return Chars.isName(name) && name.indexOf(':') < 0 && name.charAt(0) != '_';
    }

    private static Reader reader(InputStream in, String name) throws IOException {
        Charset charset;
        try {
            charset = Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new UnsupportedEncodingException(name);
        }
        // As on HotSpot, only these two refuse bytes that mean nothing.
        boolean isStrict = charset.name().equals("UTF-8") || charset.name().equals("US-ASCII");
        return isStrict ? new InputStreamReader(in, charset.newDecoder()) : new InputStreamReader(in, charset);
    }
}
