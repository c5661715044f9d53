package java.kvm.xml;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;

/** Buffers text, and knows which characters its encoding has. */
public final class Output {
    private static final int CAPACITY = 4096;

    private final Writer writer;
    private final StringBuilder buffer = new StringBuilder();
    /** Null if it has all. */
    private final CharsetEncoder encoder;

    /** The encoding may be null, if the writer takes any character. */
    public Output(Writer writer, String encoding) {
        this.writer = writer;
        boolean isPartial = encoding != null && !encoding.regionMatches(true, 0, "UTF", 0, 3)
                && Charset.isSupported(encoding);
        encoder = isPartial ? Charset.forName(encoding).newEncoder() : null;
    }

    public boolean has(int c) {
        return c < 128 || encoder == null || encoder.canEncode(Character.toString(c));
    }

    public Output add(String text) {
        buffer.append(text);
        return this;
    }

    public Output add(char c) {
        buffer.append(c);
        return this;
    }

    /** Gives what stands for a character in some kind of text, or null if it stands for itself. */
    public interface Escapes {
        String of(int c) throws IOException;
    }

    /** Letters, digits and the like are copied without asking. */
    public Output add(String text, Escapes escapes) throws IOException {
        char[] chars = text.toCharArray();
        byte[] classes = Chars.ASCII;
        int start = 0;
        for (int at = 0; at < chars.length; at++) {
            int c = chars[at];
            if (c > 126 || c == '>' || (classes[c] & Chars.VALUE) == 0) {
                c = text.codePointAt(at);
                String escape = escapes.of(c);
                if (escape != null) {
                    buffer.append(chars, start, at - start).append(escape);
                    start = at + Character.charCount(c);
                }
                at += Character.charCount(c) - 1;
            }
        }
        buffer.append(chars, start, chars.length - start);
        return this;
    }

    /** Is called between pieces, to pass on what has piled up. */
    public void settle() throws IOException {
        if (buffer.length() >= CAPACITY) {
            drain();
        }
    }

    public void drain() throws IOException {
        writer.write(buffer.toString());
        buffer.setLength(0);
    }

    public void flush() throws IOException {
        drain();
        writer.flush();
    }
}
