package java.io;

import java.kvm.Buffers;
import java.nio.charset.Charset;
import java.util.Objects;

/** Collects bytes in an array that grows. Closing it has no effect. */
public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() {
        buf = new byte[32];
    }

    public ByteArrayOutputStream(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Negative initial size: " + capacity);
        }
        buf = new byte[capacity];
    }

    @Override
    public synchronized void write(int b) {
        int at = count;
        if (at >= buf.length) {
            buf = Buffers.grow(buf, at, 1);
        }
        buf[at] = (byte) b;
        count = at + 1;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length > buf.length - count) {
            buf = Buffers.grow(buf, count, length);
        }
        System.arraycopy(bytes, offset, buf, count, length);
        count += length;
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    public synchronized void writeTo(OutputStream out) throws IOException {
        out.write(buf, 0, count);
    }

    public synchronized void reset() {
        count = 0;
    }

    public synchronized byte[] toByteArray() {
        return Buffers.resize(buf, count, count);
    }

    public int size() {
        return count;
    }

    @Override
    public synchronized String toString() {
        return new String(buf, 0, count);
    }

    public synchronized String toString(String encoding) throws UnsupportedEncodingException {
        return new String(buf, 0, count, encoding);
    }

    public synchronized String toString(Charset charset) {
        return new String(buf, 0, count, charset);
    }

    /** Makes each byte a character, with {@code highByte} as its upper half. */
    @Deprecated
    public synchronized String toString(int highByte) {
        return new String(buf, highByte, 0, count);
    }
}
