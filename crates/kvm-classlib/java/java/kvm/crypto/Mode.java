package java.kvm.crypto;

import java.kvm.security.Primitives;
import javax.crypto.BadPaddingException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;

/** AES in one mode, with one key, in one direction. After a message it is ready for the next. */
abstract class Mode {
    static final int BLOCK = 16;

    final byte[] key;
    /** The vector or counter of the next block. */
    byte[] chain;

    Mode(byte[] key) {
        this.key = key;
    }

    /** How many bytes {@link #update} would give. */
    abstract int updateLength(int length);

    /** The most bytes that {@link #finish} would give. */
    abstract int finalLength(int length);

    abstract byte[] update(byte[] input, int offset, int length);

    /** Changes nothing if the result is longer than {@code room}, so that the caller can try again. */
    abstract byte[] finish(byte[] input, int offset, int length, int room) throws ShortBufferException,
            IllegalBlockSizeException, BadPaddingException;

    void authenticate(byte[] input, int offset, int length) {
        throw new UnsupportedOperationException("The underlying Cipher implementation does not support this method");
    }

    static void checkRoom(int needed, int room) throws ShortBufferException {
        if (needed > room) {
            throw new ShortBufferException("Output buffer too short: " + room + " bytes given, " + needed
                    + " bytes needed");
        }
    }

    /** In place. The length is of whole blocks. */
    final void transform(int operation, byte[] link, byte[] bytes, int offset, int length) {
        for (; length > 0; offset += Primitives.PIECE, length -= Primitives.PIECE) {
            Primitives.aes(operation, key, link, bytes, offset, length);
        }
    }
}
