package java.io;

import java.kvm.Buffers;

/** Writes to another stream in large pieces. */
public class BufferedOutputStream extends FilterOutputStream {
    protected byte[] buf;
    protected int count;

    public BufferedOutputStream(OutputStream out) {
        this(out, Buffers.defaultSize());
    }

    public BufferedOutputStream(OutputStream out, int size) {
        super(out);
        buf = new byte[Buffers.checkSize(size)];
    }

    private void drain() throws IOException {
        if (count > 0) {
            out.write(buf, 0, count);
            count = 0;
        }
    }

    @Override
    public synchronized void write(int b) throws IOException {
        if (count >= buf.length) {
            drain();
        }
        buf[count++] = (byte) b;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        if (length >= buf.length) {
            drain();
            out.write(bytes, offset, length);
            return;
        }
        if (length > buf.length - count) {
            drain();
        }
        System.arraycopy(bytes, offset, buf, count, length);
        count += length;
    }

    @Override
    public synchronized void flush() throws IOException {
        drain();
        out.flush();
    }
}
