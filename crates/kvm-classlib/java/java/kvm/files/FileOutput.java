package java.kvm.files;

import java.io.IOException;
import java.io.OutputStream;
import java.kvm.io.OpenFile;
import java.nio.channels.ClosedChannelException;

/** Writes an open file in order, with no buffer. */
final class FileOutput extends OutputStream {
    private final OpenFile file;

    FileOutput(OpenFile file) {
        this.file = file;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (file.isClosed()) {
            throw new ClosedChannelException();
        }
        file.write(bytes, offset, length);
    }

    @Override
    public void close() {
        file.close();
    }
}
