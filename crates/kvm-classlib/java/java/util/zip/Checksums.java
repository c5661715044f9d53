package java.util.zip;

import java.kvm.Ranges;

/** Computes the checksums of this package. */
final class Checksums {
    // The natives know these numbers.
    static final int CRC_32 = 0;
    static final int CRC_32C = 1;
    static final int ADLER_32 = 2;
    private static final int PIECE = 64 << 10;

    private Checksums() {}

    /** The checksum of the bytes whose checksum was {@code value}, followed by these. */
    static int update(int kind, int value, byte[] bytes, int offset, int length) {
        Ranges.checkArraySpan(offset, length, bytes.length);
        for (; length > 0; offset += PIECE, length -= PIECE) {
            value = updatePiece(kind, value, bytes, offset, length);
        }
        return value;
    }

    static native int updatePiece(int kind, int value, byte[] bytes, int offset, int length);
}
