package java.kvm.io;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;

/** A stream whose reads wait until the buffer is full or the input has ended. */
final class FillingInput extends FilterInputStream {
    FillingInput(InputStream in) {
        super(in);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int filled = in.read(bytes, offset, length);
        try {
            for (int count = filled; count > 0 && filled < length; filled += Math.max(count, 0)) {
                count = in.read(bytes, offset + filled, length - filled);
            }
        } catch (InterruptedIOException interrupted) {
            interrupted.bytesTransferred = filled;
            throw interrupted;
        }
        return filled;
    }
}
