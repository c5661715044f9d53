package java.io;

import java.kvm.BuiltInCharset;
import java.kvm.CoderStreamDecoder;
import java.kvm.Encoding;
import java.kvm.StreamDecoder;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Objects;

/** Decodes a byte stream. Malformed input becomes U+FFFD, unless a decoder says otherwise. */
public class InputStreamReader extends Reader {
    private final InputStream in;
    private final Encoding encoding;
    /** Null once closed. */
    private StreamDecoder decoder;
    private char[] decoded = new char[0];
    private int position;

    public InputStreamReader(InputStream in) {
        this(in, Encoding.getDefault());
    }

    public InputStreamReader(InputStream in, String encoding) throws UnsupportedEncodingException {
        this(in, Encoding.forName(encoding));
    }

    public InputStreamReader(InputStream in, Charset charset) {
        this(in, Encoding.of(charset));
        if (!(charset instanceof BuiltInCharset)) {
            decoder = encoding.newDecoder(in);
        }
    }

    public InputStreamReader(InputStream in, CharsetDecoder decoder) {
        this(in, Encoding.of(Objects.requireNonNull(decoder, "charset decoder").charset()));
        this.decoder = new CoderStreamDecoder(in, decoder);
    }

    private InputStreamReader(InputStream in, Encoding encoding) {
        super(in);
        this.in = in;
        this.encoding = encoding;
        decoder = new StreamDecoder(in, encoding);
    }

    public String getEncoding() {
        return decoder == null ? null : encoding.historicalName();
    }

    @Override
    public int read() throws IOException {
        synchronized (lock) {
            return position < decoded.length || refill(true) ? decoded[position++] : -1;
        }
    }

    /** Waits for the first character only. */
    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            checkOpen();
            Objects.checkFromIndexSize(offset, length, chars.length);
            int count = 0;
            while (count < length && refill(count == 0)) {
                int taken = Math.min(length - count, decoded.length - position);
                System.arraycopy(decoded, position, chars, offset + count, taken);
                position += taken;
                count += taken;
            }
            return count == 0 && length > 0 ? -1 : count;
        }
    }

    /** Tries to have a decoded character at hand. */
    private boolean refill(boolean mayWait) throws IOException {
        checkOpen();
        while (position == decoded.length) {
            char[] next = mayWait || hasBytes() ? decoder.next() : null;
            if (next == null) {
                return false;
            }
            decoded = next;
            position = 0;
        }
        return true;
    }

    private boolean hasBytes() {
        try {
            return in.available() > 0;
        } catch (IOException e) {
            // The next read reports it, and the characters read so far are not lost.
            return false;
        }
    }

    private void checkOpen() throws IOException {
        if (decoder == null) {
            throw new IOException("Stream closed");
        }
    }

    @Override
    public boolean ready() throws IOException {
        synchronized (lock) {
            checkOpen();
            return position < decoded.length || hasBytes();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (lock) {
            if (decoder != null) {
                decoder = null;
                position = decoded.length;
                in.close();
            }
        }
    }
}
