package java.kvm.nio;

import java.nio.charset.CoderResult;

/** The natives under the coders of the built-in charsets. Each converts a piece, and stops before the first error. */
public final class Coders {
    /** The most chars or bytes that a native takes or makes. */
    static final int PIECE = 8192;

    // A result has, from its low end, 16 bits each for what was taken and made, and 8 each for the reason for stopping,
    // the length of an error and the coder's new state. These are the reasons.
    static final int UNDERFLOW = 0;
    static final int OVERFLOW = 1;
    private static final int MALFORMED = 2;
    /** The charset is being prepared for its first use. */
    static final int AGAIN = 4;

    // The families of charsets.
    public static final int SINGLE_BYTE = 0;
    public static final int UTF_8 = 1;
    public static final int UTF_16 = 2;
    public static final int MARKED_UTF_16 = 3;
    public static final int UTF_32 = 4;
    public static final int MARKED_UTF_32 = 5;
    public static final int DOUBLE_BYTE = 6;
    public static final int EUC_JP = 7;
    public static final int GB18030 = 8;

    private Coders() {}

    public static native int family(int kind);

    /** The state starts at 0. */
    static native long decode(int kind, int state, byte[] bytes, int start, int length, char[] chars, int at, int room);

    static native long encode(int kind, int state, char[] chars, int start, int length, byte[] bytes, int at, int room);

    static int taken(long result) {
        return (char) result;
    }

    static int made(long result) {
        return (int) result >>> 16;
    }

    static int state(long result) {
        return (int) (result >> 48);
    }

    /** Null if the native stopped only because its piece ended before the input or the room did. */
    static CoderResult outcome(long result, boolean hadAllInput, boolean hadAllRoom) {
        int length = (byte) (result >> 40);
        switch ((byte) (result >> 32)) {
            case UNDERFLOW: return hadAllInput ? CoderResult.UNDERFLOW : null;
            case OVERFLOW: return hadAllRoom ? CoderResult.OVERFLOW : null;
            case MALFORMED: return CoderResult.malformedForLength(length);
            case AGAIN: return null;
            default: return CoderResult.unmappableForLength(length);
        }
    }
}
