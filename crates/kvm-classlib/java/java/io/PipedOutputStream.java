package java.io;

import java.util.Objects;

/** Takes bytes for another thread to read from a {@link PipedInputStream}. */
public class PipedOutputStream extends OutputStream {
    private volatile PipedInputStream sink;

    public PipedOutputStream() {}

    public PipedOutputStream(PipedInputStream sink) throws IOException {
        connect(sink);
    }

    public synchronized void connect(PipedInputStream other) throws IOException {
        other.ends.connect(sink != null);
        sink = other;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        PipeEnds.checkConnected(sink != null);
        Objects.checkFromIndexSize(offset, length, bytes.length);
        synchronized (sink) {
            for (int i = 0; i < length; i++) {
                sink.receive(bytes[offset + i]);
            }
        }
    }

    @Override
    public void flush() throws IOException {}

    @Override
    public void close() throws IOException {
        if (sink != null) {
            sink.ends.closeWriting();
        }
    }
}
