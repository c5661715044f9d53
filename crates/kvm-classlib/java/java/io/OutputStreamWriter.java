package java.io;

import java.kvm.Buffers;
import java.kvm.CoderEncoder;
import java.kvm.Encoder;
import java.kvm.Encoding;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Objects;

/** Encodes characters into a byte stream, through a buffer. Those that the encoding lacks are replaced. */
public class OutputStreamWriter extends Writer {
    private final OutputStream out;
    private final Encoding encoding;
    private Encoder encoder;
    /** Starts small and grows to the default size. Null once closed. */
    private char[] buffer = new char[32];
    private int count;

    public OutputStreamWriter(OutputStream out) {
        this(out, Encoding.getDefault());
    }

    public OutputStreamWriter(OutputStream out, String encoding) throws UnsupportedEncodingException {
        this(out, Encoding.forName(encoding));
    }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        this(out, Encoding.of(charset));
        encoder = encoding.newEncoder();
    }

    public OutputStreamWriter(OutputStream out, CharsetEncoder encoder) {
        this(out, Encoding.of(Objects.requireNonNull(encoder, "charset encoder").charset()));
        this.encoder = new CoderEncoder(encoder);
    }

    private OutputStreamWriter(OutputStream out, Encoding encoding) {
        super(out);
        this.out = out;
        this.encoding = encoding;
        encoder = new Encoder(encoding);
    }

    public String getEncoding() {
        return buffer == null ? null : encoding.historicalName();
    }

    @Override
    public void write(int c) throws IOException {
        synchronized (lock) {
            makeRoom(1);
            buffer[count++] = (char) c;
        }
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, chars.length);
        synchronized (lock) {
            int end = offset + length;
            do {
                int taken = makeRoom(end - offset);
                System.arraycopy(chars, offset, buffer, count, taken);
                count += taken;
                offset += taken;
            } while (offset < end);
        }
    }

    @Override
    public void write(String text, int offset, int length) throws IOException {
        if ((offset | length) < 0 || length > text.length() - offset) {
            throw new StringIndexOutOfBoundsException(
                    "Range [" + offset + ", " + (offset + length) + ") out of bounds for length " + text.length());
        }
        synchronized (lock) {
            int end = offset + length;
            do {
                int taken = makeRoom(end - offset);
                text.getChars(offset, offset + taken, buffer, count);
                count += taken;
                offset += taken;
            } while (offset < end);
        }
    }

    /** Gives how many of the wanted characters now fit in the buffer: at least one, if any are wanted. */
    private int makeRoom(int wanted) throws IOException {
        if (buffer == null) {
            throw new IOException("Stream closed");
        }
        if (count == buffer.length && wanted > 0) {
            if (count < Buffers.defaultSize()) {
                char[] larger = new char[count * 4];
                System.arraycopy(buffer, 0, larger, 0, count);
                buffer = larger;
            } else {
                drain(false);
            }
        }
        int room = buffer.length - count;
        return wanted < room ? wanted : room;
    }

    private void drain(boolean last) throws IOException {
        // Chars that a coder refuses are dropped, so that the writer can still be closed.
        int length = count;
        count = 0;
        byte[] bytes = encoder.encode(buffer, length, last);
        if (bytes.length > 0) {
            out.write(bytes, 0, bytes.length);
        }
    }

    @Override
    public void flush() throws IOException {
        synchronized (lock) {
            makeRoom(0);
            drain(false);
            out.flush();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (lock) {
            if (buffer == null) {
                return;
            }
            try {
                drain(true);
                out.flush();
            } finally {
                buffer = null;
                out.close();
            }
        }
    }
}
