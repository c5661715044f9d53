package java.util.zip;

/**
 * A bare deflate stream (RFC 1951) that is being made or read. Its state is the VM's, which frees it when this object is
 * closed or collected. The natives know the numbers here.
 */
final class Codec {
    /** Follows the flush modes of Deflater. */
    static final int FINISH = 4;
    /** The most of a dictionary that counts. */
    static final int WINDOW = 32 << 10;
    /** The most bytes that one conversion gives. */
    static final int OUTPUT_PIECE = 32 << 10;

    private static final int INFLATE = -1;
    private static final int ENDED = 1;
    private static final int FAILED = 2;
    private static final int COUNT_BITS = 24;
    private static final int COUNT_MASK = (1 << COUNT_BITS) - 1;

    private final int handle;
    private int outcome;
    /** How much input the last conversion used. */
    int taken;

    /** An inflater. */
    Codec() {
        this(INFLATE, 0);
    }

    /** A deflater, for a level from 0 to 9. */
    Codec(int level, int strategy) {
        handle = open(level, strategy);
        if (handle == 0) {
            throw new UnsupportedOperationException("Inflating and deflating need the feature `zip` of kvm-core");
        }
    }

    /** Converts a piece of the loaded input, without advancing it, and gives the number of bytes written. */
    int convert(Input input, byte[] output, int offset, int length, int flush) {
        long result = convertPiece(handle, input.bytes, input.offset, input.length, output, offset, length, flush);
        taken = (int) result & COUNT_MASK;
        outcome = (int) (result >> 2 * COUNT_BITS);
        return (int) (result >> COUNT_BITS) & COUNT_MASK;
    }

    boolean hasEnded() {
        return outcome == ENDED;
    }

    boolean hasFailed() {
        return outcome == FAILED;
    }

    String failure() {
        return failure(handle);
    }

    void setDictionary(byte[] bytes, int offset, int length) {
        int count = Math.min(length, WINDOW);
        if (!prime(handle, bytes, offset + length - count, count)) {
            throw new IllegalArgumentException();
        }
    }

    void reset() {
        reset(handle);
    }

    /** Must be the last call. */
    void close() {
        close(handle);
    }

    /** Gives zero in a build that has no codecs. */
    private native int open(int level, int strategy);

    private native void close(int handle);

    private native void reset(int handle);

    private native boolean prime(int handle, byte[] dictionary, int offset, int length);

    private native long convertPiece(int handle, byte[] input, int from, int available, byte[] output, int to, int room,
            int flush);

    private native String failure(int handle);
}
