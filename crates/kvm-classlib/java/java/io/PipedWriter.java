package java.io;

import java.util.Objects;

/** Takes characters for another thread to read from a {@link PipedReader}. */
public class PipedWriter extends Writer {
    private volatile PipedReader sink;

    public PipedWriter() {}

    public PipedWriter(PipedReader sink) throws IOException {
        connect(sink);
    }

    public synchronized void connect(PipedReader other) throws IOException {
        other.ends.connect(sink != null);
        sink = other;
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
        PipeEnds.checkConnected(sink != null);
        sink.receive(chars, Objects.checkFromIndexSize(offset, length, chars.length), length);
    }

    @Override
    public void flush() throws IOException {
        if (sink != null) {
            sink.ends.checkOpen();
        }
    }

    @Override
    public void close() throws IOException {
        if (sink != null) {
            sink.ends.closeWriting();
        }
    }
}
