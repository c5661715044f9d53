package java.kvm;

/** Encodes a text that arrives in parts, which may part a surrogate pair. */
public class Encoder {
    private final int kind;
    /** Only the start of a text can have a byte-order mark. */
    private boolean isStarted;
    /** The high surrogate that ended the last part, or 0. */
    private char held;

    public Encoder(Encoding encoding) {
        kind = encoding.kind;
    }

    /** The bytes of the next part. Unless it is the last, a high surrogate at its end waits for the next. */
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
        byte[] bytes = encode(kind, !isStarted, chars, length);
        isStarted |= length > 0;
        return bytes;
    }

    /** Goes through the text twice: to measure the result, and to fill it. */
    static byte[] encode(int kind, boolean isStart, char[] chars, int length) {
        byte[] bytes = null;
        while (true) {
            int size = 0;
            for (int at = 0; at < length;) {
                int counts = encodePiece(kind, isStart && at == 0, chars, at, length - at, bytes, size);
                at += counts & Encoding.TAKEN_MASK;
                size += counts >>> Encoding.MADE_SHIFT;
                if (size < 0) {
                    throw new OutOfMemoryError(null);
                }
            }
            if (bytes != null) {
                return bytes;
            }
            bytes = new byte[size];
        }
    }

    /**
     * Encodes some thousands of the chars into {@code target}, or only counts if that is null. It takes none while it
     * prepares a charset for its first use. What has no code becomes '?', or U+FFFD in UTF-16 and UTF-32.
     */
    private static native int encodePiece(int kind, boolean isStart, char[] chars, int offset, int length,
            byte[] target, int targetOffset);
}
