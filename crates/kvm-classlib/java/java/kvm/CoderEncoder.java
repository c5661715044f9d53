package java.kvm;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;

/** Encodes a text that arrives in parts with a {@link CharsetEncoder}. */
public final class CoderEncoder extends Encoder {
    private final CharsetEncoder encoder;
    /** What the encoder has left of the last part. */
    private CharBuffer left = CharBuffer.allocate(0);

    public CoderEncoder(CharsetEncoder encoder) {
        super(Encoding.of(encoder.charset()));
        this.encoder = encoder;
    }

    /** Throws CharacterCodingException if the encoder reports errors, which only that of a writer can. */
    @Override
    public byte[] encode(char[] chars, int length, boolean last) {
        CharBuffer in = left.hasRemaining()
                ? CharBuffer.allocate(left.remaining() + length).put(left).put(chars, 0, length).flip()
                : CharBuffer.wrap(chars, 0, length);
        ByteBuffer out = ByteBuffer.allocate((int) (in.remaining() * encoder.averageBytesPerChar()));
        for (boolean isFlushing = false;;) {
            CoderResult result = isFlushing ? encoder.flush(out) : encoder.encode(in, out, last);
            if (result.isOverflow()) {
                out = ByteBuffer.allocate(2 * out.capacity() + Long.BYTES).put(out.flip());
            } else if (result.isError()) {
                CoderEncoder.<RuntimeException>report(result);
            } else if (last && !isFlushing) {
                isFlushing = true;
            } else {
                left = CharBuffer.allocate(in.remaining()).put(in).flip();
                return Arrays.copyOf(out.array(), out.position());
            }
        }
    }

    @SuppressWarnings("unchecked")
    private static <T extends Exception> void report(CoderResult error) throws T {
        try {
            error.throwException();
        } catch (CharacterCodingException refusal) {
            throw (T) refusal;
        }
    }
}
