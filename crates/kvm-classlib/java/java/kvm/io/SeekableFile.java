package java.kvm.io;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Objects;

/** The channel of a file that is read and written at any position. */
public final class SeekableFile {
    private final Channel channel;

    /** Takes a kind of {@link Channel}. */
    public SeekableFile(int kind, String path) throws FileNotFoundException {
        channel = Files.open(kind, path);
        channel.useBothWays();
    }

    public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        return length == 0 ? 0 : channel.read(bytes, offset, length);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        channel.write(bytes, offset, length);
    }

    public long position() throws IOException {
        return channel.measure(Channel.POSITION, -1);
    }

    public void setPosition(long position) throws IOException {
        if (position < 0) {
            throw new IOException("Negative seek offset");
        }
        channel.measure(Channel.POSITION, position);
    }

    public long length() throws IOException {
        return channel.measure(Channel.LENGTH, -1);
    }

    public void setLength(long length) throws IOException {
        if (length < 0) {
            throw new IOException("Invalid argument");
        }
        channel.measure(Channel.LENGTH, length);
        if (position() > length) {
            setPosition(length);
        }
    }

    public void close() {
        channel.leave(Channel.INPUT | Channel.OUTPUT);
    }
}
