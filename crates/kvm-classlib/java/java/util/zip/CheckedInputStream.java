package java.util.zip;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Keeps a checksum of what is read. */
public class CheckedInputStream extends FilterInputStream {
    private final Checksum checksum;

    public CheckedInputStream(InputStream stream, Checksum checksum) {
        super(stream);
        this.checksum = checksum;
    }

    public Checksum getChecksum() {
        return checksum;
    }

    @Override
    public int read() throws IOException {
        int oneByte = in.read();
        if (oneByte >= 0) {
            checksum.update(oneByte);
        }
        return oneByte;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = in.read(bytes, offset, length);
        if (count > 0) {
            checksum.update(bytes, offset, count);
        }
        return count;
    }

    /** Reads what it skips, since that counts too. */
    @Override
    public long skip(long count) throws IOException {
        long skipped = 0;
        while (skipped < count && read() >= 0) {
            skipped++;
        }
        return skipped;
    }
}
