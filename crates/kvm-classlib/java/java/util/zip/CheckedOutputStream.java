package java.util.zip;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Keeps a checksum of what is written. */
public class CheckedOutputStream extends FilterOutputStream {
    private final Checksum checksum;

    public CheckedOutputStream(OutputStream stream, Checksum checksum) {
        super(stream);
        this.checksum = checksum;
    }

    public Checksum getChecksum() {
        return checksum;
    }

    @Override
    public void write(int oneByte) throws IOException {
        out.write(oneByte);
        checksum.update(oneByte);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        checksum.update(bytes, offset, length);
    }
}
