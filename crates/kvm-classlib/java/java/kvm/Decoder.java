package java.kvm;

import java.io.IOException;
import java.io.InputStream;

/** Decodes a stream piece by piece, keeping back the bytes of a character that has not wholly arrived. */
public final class Decoder {
    private final InputStream in;
    private final byte[] bytes = new byte[Buffers.defaultSize()];
    private int count;
    private int kind;

    public Decoder(InputStream in, Encoding encoding) {
        this.in = in;
        kind = encoding.kind;
    }

    /** Reads the stream once. Gives the characters that this completes, which may be none, or null at the end. */
    public char[] next() throws IOException {
        int read = in.read(bytes, count, bytes.length - count);
        if (read == 0) {
            throw new IOException("Underlying input stream returned zero bytes");
        }
        if (read < 0) {
            return count == 0 ? null : take(0, count);
        }
        count += read;
        int start = kind == Encoding.UTF_16 && count >= 2 ? chooseByteOrder() : 0;
        if (kind == Encoding.UTF_8) {
            return take(start, endOfWholeUtf8());
        }
        return take(start, kind >= Encoding.UTF_16BE ? endOfWholeUtf16() : count);
    }

    private char[] take(int start, int end) {
        char[] chars = Encoding.decode(kind, bytes, start, end - start);
        count -= end;
        System.arraycopy(bytes, end, bytes, 0, count);
        return chars;
    }

    /** Settles the kind from the first two bytes, and gives the length of the byte-order mark. */
    private int chooseByteOrder() {
        int first = (bytes[0] & 0xFF) << 8 | bytes[1] & 0xFF;
        kind = first == 0xFFFE ? Encoding.UTF_16LE : Encoding.UTF_16BE;
        return first == 0xFFFE || first == 0xFEFF ? 2 : 0;
    }

    private int endOfWholeUtf8() {
        for (int present = 1; present <= 3 && present <= count; present++) {
            int b = bytes[count - present] & 0xFF;
            if ((b & 0xC0) != 0x80) {
                int needed = b < 0xC2 || b > 0xF4 ? 1 : b < 0xE0 ? 2 : b < 0xF0 ? 3 : 4;
                return present < needed ? count - present : count;
            }
        }
        return count;
    }

    /** A high surrogate takes the next unit whatever it is, so the last of an odd run of them is unfinished. */
    private int endOfWholeUtf16() {
        int end = count & ~1;
        int upperByte = kind == Encoding.UTF_16LE ? 1 : 0;
        int runStart = end;
        while (runStart > 0 && (bytes[runStart - 2 + upperByte] & 0xFC) == 0xD8) {
            runStart -= 2;
        }
        return end - ((end - runStart) & 2);
    }
}
