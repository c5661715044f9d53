package java.io;

import java.util.Objects;

/** Gives the characters that another thread writes to a {@link PipedWriter}. */
public class PipedReader extends Reader {
    private final char[] buffer;
    private int start;
    private int count;
    final PipeEnds ends = new PipeEnds(this);

    public PipedReader() {
        this(PipedInputStream.PIPE_SIZE);
    }

    public PipedReader(int size) {
        buffer = new char[PipeEnds.checkSize(size)];
    }

    public PipedReader(PipedWriter source) throws IOException {
        this(source, PipedInputStream.PIPE_SIZE);
    }

    public PipedReader(PipedWriter source, int size) throws IOException {
        this(size);
        source.connect(this);
    }

    public void connect(PipedWriter source) throws IOException {
        source.connect(this);
    }

    synchronized void receive(char[] chars, int offset, int length) throws IOException {
        ends.beginWriting();
        for (int i = 0; i < length; i++) {
            while (count == buffer.length) {
                ends.awaitRoom();
            }
            buffer[(start + count++) % buffer.length] = chars[offset + i];
            notifyAll();
        }
    }

    @Override
    public synchronized int read(char[] chars, int offset, int length) throws IOException {
        ends.beginReading(count == 0);
        Objects.checkFromIndexSize(offset, length, chars.length);
        while (count == 0 && length > 0) {
            if (!ends.awaitData()) {
                return -1;
            }
        }
        int taken = Math.min(count, length);
        for (int i = 0; i < taken; i++, count--) {
            chars[offset + i] = buffer[start];
            start = (start + 1) % buffer.length;
        }
        return taken;
    }

    @Override
    public synchronized boolean ready() throws IOException {
        ends.beginReading(count == 0);
        return count > 0;
    }

    @Override
    public synchronized void close() throws IOException {
        ends.closeReading();
        count = 0;
    }
}
