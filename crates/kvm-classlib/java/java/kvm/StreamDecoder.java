package java.kvm;

import java.io.IOException;
import java.io.InputStream;

/** Decodes a stream, keeping back the bytes of a character that has not wholly arrived. */
public class StreamDecoder extends Decoder {
    final InputStream in;
    final byte[] bytes = new byte[Buffers.defaultSize()];

    public StreamDecoder(InputStream in, Encoding encoding) {
        super(encoding.kind);
        this.in = in;
    }

    /** Reads the stream once. Gives the characters that this completes, which may be none, or null at the end. */
    public char[] next() throws IOException {
        int read = in.read(bytes, unfinished, bytes.length - unfinished);
        if (read == 0) {
            throw new IOException("Underlying input stream returned zero bytes");
        }
        if (read < 0) {
            return unfinished == 0 ? null : decode(bytes, 0, unfinished, true);
        }
        int count = unfinished + read;
        char[] chars = decode(bytes, 0, count, false);
        System.arraycopy(bytes, count - unfinished, bytes, 0, unfinished);
        return chars;
    }
}
