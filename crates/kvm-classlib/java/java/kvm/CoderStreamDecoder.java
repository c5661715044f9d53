package java.kvm;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;

/** Decodes a stream with a {@link CharsetDecoder}. */
public final class CoderStreamDecoder extends StreamDecoder {
    private final CharsetDecoder decoder;
    private final ByteBuffer pending = ByteBuffer.wrap(bytes).limit(0);
    private final CharBuffer decoded = CharBuffer.allocate(bytes.length);
    private boolean needsBytes = true;
    private boolean hasEnded;

    public CoderStreamDecoder(InputStream in, CharsetDecoder decoder) {
        super(in, Encoding.of(decoder.charset()));
        this.decoder = decoder;
    }

    /** Gives what comes before an error first, and throws at the next call. */
    @Override
    public char[] next() throws IOException {
        if (needsBytes) {
            fill();
        }
        CoderResult result = decoder.decode(pending, decoded.clear(), hasEnded);
        if (result.isError() && decoded.position() == 0) {
            needsBytes = false;
            result.throwException();
        }
        needsBytes = result.isUnderflow();
        if (hasEnded && needsBytes) {
            decoder.flush(decoded);
            decoder.reset();
            if (decoded.position() == 0) {
                return null;
            }
        }
        return Arrays.copyOf(decoded.array(), decoded.position());
    }

    private void fill() throws IOException {
        int kept = pending.remaining();
        pending.compact().flip();
        int read = in.read(bytes, kept, bytes.length - kept);
        if (read == 0) {
            throw new IOException("Underlying input stream returned zero bytes");
        }
        hasEnded = read < 0;
        pending.limit(kept + Math.max(read, 0));
    }
}
