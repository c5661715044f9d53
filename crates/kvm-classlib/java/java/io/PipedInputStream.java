package java.io;

import java.util.Objects;

/** Gives the bytes that another thread writes to a {@link PipedOutputStream}. */
public class PipedInputStream extends InputStream {
    protected static final int PIPE_SIZE = 1024;

    protected byte[] buffer;
    /** Where the next byte goes, or -1 if the buffer is empty. */
    protected int in = -1;
    protected int out;
    final PipeEnds ends = new PipeEnds(this);

    public PipedInputStream() {
        this(PIPE_SIZE);
    }

    public PipedInputStream(int size) {
        buffer = new byte[PipeEnds.checkSize(size)];
    }

    public PipedInputStream(PipedOutputStream source) throws IOException {
        this(source, PIPE_SIZE);
    }

    public PipedInputStream(PipedOutputStream source, int size) throws IOException {
        this(size);
        source.connect(this);
    }

    public void connect(PipedOutputStream source) throws IOException {
        source.connect(this);
    }

    protected synchronized void receive(int b) throws IOException {
        ends.beginWriting();
        while (in == out) {
            ends.awaitRoom();
        }
        if (in < 0) {
            in = out = 0;
        }
        buffer[in] = (byte) b;
        in = (in + 1) % buffer.length;
        notifyAll();
    }

    @Override
    public synchronized int read() throws IOException {
        ends.beginReading(in < 0);
        while (in < 0) {
            if (!ends.awaitData()) {
                return -1;
            }
        }
        return take() & 0xFF;
    }

    private byte take() {
        byte b = buffer[out];
        out = (out + 1) % buffer.length;
        in = in == out ? -1 : in;
        return b;
    }

    @Override
    public synchronized int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int first = length == 0 ? 0 : read();
        if (length == 0 || first < 0) {
            return first;
        }
        bytes[offset] = (byte) first;
        int count = 1;
        while (count < length && in >= 0) {
            bytes[offset + count++] = take();
        }
        return count;
    }

    @Override
    public synchronized int available() throws IOException {
        return in < 0 ? 0 : in > out ? in - out : in - out + buffer.length;
    }

    @Override
    public synchronized void close() throws IOException {
        ends.closeReading();
        in = -1;
    }
}
