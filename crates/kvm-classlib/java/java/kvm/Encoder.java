package java.kvm;

/** Encodes a text that arrives in pieces, which may part a surrogate pair. */
public final class Encoder {
    private int kind;
    /** The high surrogate that ended the last piece, or 0. */
    private char held;

    public Encoder(Encoding encoding) {
        kind = encoding.kind;
    }

    /** The bytes of the next piece. Unless it is the last, a high surrogate at its end waits for the next. */
    public byte[] encode(char[] chars, int length, boolean last) {
        if (held != 0) {
            char[] joined = new char[length + 1];
            joined[0] = held;
            System.arraycopy(chars, 0, joined, 1, length++);
            chars = joined;
            held = 0;
        }
        if (!last && length > 0 && (chars[length - 1] & 0xFC00) == Character.MIN_HIGH_SURROGATE) {
            held = chars[--length];
        }
        byte[] bytes = Encoding.encode(kind, chars, 0, length);
        if (kind == Encoding.UTF_16 && length > 0) {
            // Only the first piece has a byte-order mark.
            kind = Encoding.UTF_16BE;
        }
        return bytes;
    }
}
