package java.kvm;

import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

/** A character encoding, applied to whole texts. Streams use {@link Encoder} and {@link StreamDecoder}. */
public class Encoding {
    // Kinds. The natives know these numbers, and have more. From UTF_32 on, they need the feature "charsets".
    public static final int UTF_8 = 0;
    public static final int ISO_8859_1 = 1;
    public static final int US_ASCII = 2;
    public static final int UTF_16BE = 3;
    public static final int UTF_16LE = 4;
    public static final int UTF_16 = 5;
    public static final int UTF_32 = 6;
    public static final int UTF_32BE = 7;
    public static final int UTF_32LE = 8;

    // Purposes. That of a standard stream is its file descriptor.
    public static final int STANDARD_INPUT = 0;
    private static final int DEFAULT = 3;

    // A native that converts a piece gives two counts: what it took, and above that, what it made.
    static final int TAKEN_MASK = 0x3FFF;
    static final int MADE_SHIFT = 14;
    static final int MADE_MASK = 0x7FFF;

    private static Encoding preferred;

    public final int kind;

    Encoding(int kind) {
        this.kind = kind;
    }

    public static Encoding getDefault() {
        return preferred != null ? preferred : (preferred = forPurpose(DEFAULT));
    }

    /** The encoding that the initial system properties choose for a purpose. */
    public static Encoding forPurpose(int purpose) {
        return new Encoding(kindFor(purpose));
    }

    private static native int kindFor(int purpose);

    public static Encoding forName(String name) throws UnsupportedEncodingException {
        int kind = kindOf(name);
        if (kind < 0) {
            throw new UnsupportedEncodingException(refusal(name));
        }
        return new Encoding(kind);
    }

    /** The message for a name that this build does not know. */
    public static String refusal(String name) {
        return needsFeature(name) ? name.concat(" needs the feature `charsets`") : name;
    }

    private static native boolean needsFeature(String name);

    public static Encoding of(Charset charset) {
        return charset.asEncoding();
    }

    public Charset charset() {
        return BuiltInCharset.ofKind(kind);
    }

    public Encoder newEncoder() {
        return new Encoder(this);
    }

    public StreamDecoder newDecoder(InputStream in) {
        return new StreamDecoder(in, this);
    }

    /** The kind that a name stands for, whatever its case, hyphens and underscores, or -1. */
    static native int kindOf(String name);

    /** The canonical name, the historical one and the aliases, with spaces between. Null if there is no such kind. */
    public static native String names(int kind);

    /** The name that readers and writers report, which is older than the charset's. */
    public String historicalName() {
        String names = names(kind);
        int start = names.indexOf(' ') + 1;
        return names.substring(start, names.indexOf(' ', start));
    }

    public byte[] encode(char[] chars) {
        return Encoder.encode(kind, true, chars, chars.length);
    }

    public char[] decode(byte[] bytes, int offset, int length) {
        return new Decoder(kind).decode(bytes, offset, length, true);
    }
}
