package java.kvm.security;

import java.security.ProviderException;

/** Bytes from the system that cannot be guessed. None are kept for later, so none are in the heap before their use. */
public final class Entropy {
    private static final int PIECE = 256;

    private Entropy() {}

    /** @throws ProviderException if the port has no such bytes */
    public static byte[] fill(byte[] bytes) {
        for (int left = bytes.length; left > 0; left -= PIECE) {
            if (!fillPiece(bytes, bytes.length - left, left)) {
                throw new ProviderException("This system gives no entropy: its Platform::fill_random refuses");
            }
        }
        return bytes;
    }

    public static long nextLong() {
        long bits = 0;
        for (byte part : fill(new byte[Long.BYTES])) {
            bits = bits << Byte.SIZE | part & 0xFF;
        }
        return bits;
    }

    private static native boolean fillPiece(byte[] bytes, int offset, int length);
}
