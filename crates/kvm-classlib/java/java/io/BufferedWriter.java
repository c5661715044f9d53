package java.io;

import java.kvm.Buffers;
import java.util.Objects;

/** Writes to another writer in large pieces. */
public class BufferedWriter extends Writer {
    /** Null once closed. */
    private Writer out;
    private final char[] buffer;
    private int count;

    public BufferedWriter(Writer out) {
        this(out, Buffers.defaultSize());
    }

    public BufferedWriter(Writer out, int size) {
        super(out);
        buffer = new char[Buffers.checkSize(size)];
        this.out = out;
    }

    private void checkOpen() throws IOException {
        if (out == null) {
            throw new IOException("Stream closed");
        }
    }

    private void drain() throws IOException {
        if (count > 0) {
            out.write(buffer, 0, count);
            count = 0;
        }
    }

    /** Notes that characters were put in the buffer. */
    private void added(int length) throws IOException {
        count += length;
        if (count == buffer.length) {
            drain();
        }
    }

    @Override
    public void write(int c) throws IOException {
        synchronized (lock) {
            checkOpen();
            if (count == buffer.length) {
                drain();
            }
            buffer[count++] = (char) c;
        }
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            checkOpen();
            Objects.checkFromIndexSize(offset, length, chars.length);
            for (int end = offset + length, taken; offset < end; offset += taken) {
                taken = Math.min(end - offset, buffer.length - count);
                System.arraycopy(chars, offset, buffer, count, taken);
                added(taken);
            }
        }
    }

    @Override
    public void write(String text, int offset, int length) throws IOException {
        synchronized (lock) {
            checkOpen();
            for (int end = offset + length, taken; offset < end; offset += taken) {
                taken = Math.min(end - offset, buffer.length - count);
                text.getChars(offset, offset + taken, buffer, count);
                added(taken);
            }
        }
    }

    public void newLine() throws IOException {
        write(System.lineSeparator());
    }

    @Override
    public void flush() throws IOException {
        synchronized (lock) {
            checkOpen();
            drain();
            out.flush();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (lock) {
            if (out == null) {
                return;
            }
            Writer target = out;
            try {
                drain();
            } finally {
                out = null;
                target.close();
            }
        }
    }
}
