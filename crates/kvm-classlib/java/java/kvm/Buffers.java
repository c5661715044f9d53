package java.kvm;

/** The sizes of the buffers of streams, readers and writers. */
public final class Buffers {
    private static final int SMALL_HEAP = 1 << 20;

    private Buffers() {
    }

    /** Java SE's size, on which careless uses of mark and flush depend, unless the heap is too small for it. */
    public static int defaultSize() {
        return Runtime.getRuntime().maxMemory() < SMALL_HEAP ? 128 : 8192;
    }

    /** Passes on a size that the program chose, if it is usable. */
    public static int checkSize(int size) {
        if (size <= 0) {
            throw new IllegalArgumentException("Buffer size <= 0");
        }
        return size;
    }

    /** A longer copy with room for {@code extra} bytes after the first {@code used}. */
    public static byte[] grow(byte[] bytes, int used, int extra) {
        if (used + extra < 0) {
            throw new OutOfMemoryError("Required array size too large");
        }
        return resize(bytes, used, Math.max(used + extra, bytes.length * 2));
    }

    /** A new array of the given length that starts with the first {@code used} bytes. */
    public static byte[] resize(byte[] bytes, int used, int length) {
        byte[] copy = new byte[length];
        System.arraycopy(bytes, 0, copy, 0, used);
        return copy;
    }
}
