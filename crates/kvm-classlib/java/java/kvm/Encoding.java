package java.kvm;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

/** One of the six character encodings, applied to whole texts. Streams use {@link Encoder} and {@link Decoder}. */
public final class Encoding {
    // The natives know these numbers.
    public static final int UTF_8 = 0;
    public static final int ISO_8859_1 = 1;
    public static final int US_ASCII = 2;
    public static final int UTF_16BE = 3;
    public static final int UTF_16LE = 4;
    /** Written big-endian after a byte-order mark; read in the order of its mark, or big-endian without one. */
    public static final int UTF_16 = 5;

    private static Encoding preferred;

    public final int kind;

    public Encoding(int kind) {
        this.kind = kind;
    }

    /** The encoding that {@code microedition.encoding} names when first asked, or UTF-8 if it names none. */
    public static Encoding getDefault() {
        if (preferred == null) {
            String name = System.getProperty("microedition.encoding");
            int kind = name == null ? -1 : kindOf(name);
            preferred = new Encoding(kind < 0 ? UTF_8 : kind);
        }
        return preferred;
    }

    public static Encoding forName(String name) throws UnsupportedEncodingException {
        int kind = kindOf(name);
        if (kind < 0) {
            throw new UnsupportedEncodingException(name);
        }
        return new Encoding(kind);
    }

    public static Encoding of(Charset charset) {
        return ((BuiltInCharset) charset).encoding;
    }

    /** The kind that a name stands for, or -1. Every image has this, and as a native it takes a tenth of the room. */
    public static native int kindOf(String name);

    /** The name that readers and writers report, which is older than the charset's. */
    public String historicalName() {
        String[] names = {"UTF8", "ISO8859_1", "ASCII", "UnicodeBigUnmarked", "UnicodeLittleUnmarked", "UTF-16"};
        return names[kind];
    }

    public byte[] encode(char[] chars, int offset, int length) {
        return encode(kind, chars, offset, length);
    }

    public char[] decode(byte[] bytes, int offset, int length) {
        return decode(kind, bytes, offset, length);
    }

    /**
     * Encodes a whole text into a new array of the exact size. An unpaired surrogate becomes U+FFFD in the three
     * UTF-16 kinds and '?' in the others. A code point beyond ISO-8859-1 or US-ASCII becomes one '?', even when it is
     * a surrogate pair. UTF_16 starts with FE FF unless the text is empty.
     *
     * @throws IndexOutOfBoundsException if the range is not within the array
     */
    static native byte[] encode(int kind, char[] chars, int offset, int length);

    /**
     * Decodes a whole text into a new array of the exact size, with one U+FFFD for each of these:
     * <ul>
     * <li>US_ASCII: a byte over 7F.
     * <li>UTF_8: a maximal ill-formed subsequence, as Unicode defines it, except that any continuation byte may follow
     *     ED. So ED A0 80, an encoded surrogate, is one error, and so is ED A0 without a third byte.
     * <li>The UTF-16 kinds: a low surrogate on its own; a high surrogate together with the next unit, if that is not a
     *     low one; and the one to three bytes of an unfinished character at the end.
     * </ul>
     * UTF_16 drops a leading FE FF or FF FE. The other kinds keep a byte-order mark as U+FEFF.
     *
     * @throws IndexOutOfBoundsException if the range is not within the array
     */
    static native char[] decode(int kind, byte[] bytes, int offset, int length);
}
