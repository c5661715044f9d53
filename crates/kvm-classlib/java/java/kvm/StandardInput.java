package java.kvm;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** The platform's console input. Where there is none, it is empty. */
public final class StandardInput extends InputStream {
    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return readBytes(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        return length == 0 ? 0 : readBytes(bytes, offset, length);
    }

    /**
     * Waits for input, stores from 1 to {@code length} bytes and gives their number. Gives -1 at the end of the input,
     * and on a platform that has none. The length is positive.
     */
    private static native int readBytes(byte[] bytes, int offset, int length) throws IOException;
}
