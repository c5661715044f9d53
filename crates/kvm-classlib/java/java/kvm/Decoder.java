package java.kvm;

/** Decodes a text that may arrive in parts. Malformed input becomes U+FFFD. */
class Decoder {
    /** Above the two counts, a native's result has the new {@link #order}. */
    private static final int ORDER_SHIFT = 29;

    private final int kind;
    /** What the natives have learnt from a byte-order mark. */
    private int order;
    /** How many bytes at the end of the last part were left, as an unfinished character. */
    int unfinished;

    Decoder(int kind) {
        this.kind = kind;
    }

    /** Goes through the bytes twice: to measure the result, and to fill it. */
    final char[] decode(byte[] bytes, int offset, int length, boolean last) {
        char[] chars = null;
        while (true) {
            int newOrder = order;
            int left = length;
            int size = 0;
            for (int taken = 1; left > 0 && taken > 0; left -= taken) {
                int result = decodePiece(kind, newOrder, last, bytes, offset + length - left, left, chars, size);
                taken = result & Encoding.TAKEN_MASK;
                size += result >>> Encoding.MADE_SHIFT & Encoding.MADE_MASK;
                newOrder = result >>> ORDER_SHIFT;
            }
            if (chars != null) {
                order = newOrder;
                unfinished = left;
                return chars;
            }
            chars = new char[size];
        }
    }

    /** Decodes some thousands of the bytes into {@code target}, or only counts if that is null. */
    private static native int decodePiece(int kind, int order, boolean last, byte[] bytes, int offset, int length,
            char[] target, int targetOffset);
}
