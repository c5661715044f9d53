package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/** Turns chars into the bytes of a charset, a buffer at a time. */
public abstract class CharsetEncoder {
    private final Steps coding = new Steps();
    private final Charset charset;
    private final float average;
    private final float most;
    private byte[] replacement;

    protected CharsetEncoder(Charset charset, float averageBytesPerChar, float maxBytesPerChar) {
        this(charset, averageBytesPerChar, maxBytesPerChar, new byte[] {'?'});
    }

    protected CharsetEncoder(Charset charset, float averageBytesPerChar, float maxBytesPerChar, byte[] replacement) {
        Coding.checkRatios(averageBytesPerChar, maxBytesPerChar, "BytesPerChar");
        this.charset = charset;
        average = averageBytesPerChar;
        most = maxBytesPerChar;
        replaceWith(replacement);
    }

    public final byte[] replacement() {
        return replacement.clone();
    }

    public final CharsetEncoder replaceWith(byte[] newReplacement) {
        Coding.checkReplacement(newReplacement == null ? -1 : newReplacement.length, most);
        if (!isLegalReplacement(newReplacement)) {
            throw new IllegalArgumentException("Illegal replacement");
        }
        replacement = newReplacement.clone();
        implReplaceWith(replacement);
        return this;
    }

    public boolean isLegalReplacement(byte[] bytes) {
        CharsetDecoder decoder = charset.newDecoder();
        CharBuffer chars = CharBuffer.allocate((int) (bytes.length * decoder.maxCharsPerByte()));
        return !decoder.decode(ByteBuffer.wrap(bytes), chars, true).isError();
    }

    public boolean canEncode(char c) {
        return accepts(CharBuffer.wrap(new char[] {c}));
    }

    public boolean canEncode(CharSequence text) {
        return accepts(text instanceof CharBuffer ? ((CharBuffer) text).duplicate() : CharBuffer.wrap(text.toString()));
    }

    private boolean accepts(CharBuffer text) {
        coding.checkIdle();
        CodingErrorAction onMalformed = malformedInputAction();
        CodingErrorAction onUnmappable = unmappableCharacterAction();
        try {
            onMalformedInput(CodingErrorAction.REPORT).onUnmappableCharacter(CodingErrorAction.REPORT).encode(text);
            return true;
        } catch (CharacterCodingException refused) {
            return false;
        } finally {
            onMalformedInput(onMalformed).onUnmappableCharacter(onUnmappable).reset();
        }
    }

    public final Charset charset() {
        return charset;
    }

    public final float averageBytesPerChar() {
        return average;
    }

    public final float maxBytesPerChar() {
        return most;
    }

    protected void implReplaceWith(byte[] newReplacement) {}

    public CodingErrorAction malformedInputAction() {
        return coding.onMalformed;
    }

    public final CharsetEncoder onMalformedInput(CodingErrorAction action) {
        coding.onMalformed = Coding.checkAction(action);
        implOnMalformedInput(action);
        return this;
    }

    protected void implOnMalformedInput(CodingErrorAction action) {}

    public CodingErrorAction unmappableCharacterAction() {
        return coding.onUnmappable;
    }

    public final CharsetEncoder onUnmappableCharacter(CodingErrorAction action) {
        coding.onUnmappable = Coding.checkAction(action);
        implOnUnmappableCharacter(action);
        return this;
    }

    protected void implOnUnmappableCharacter(CodingErrorAction action) {}

    protected abstract CoderResult encodeLoop(CharBuffer in, ByteBuffer out);

    public final CoderResult encode(CharBuffer in, ByteBuffer out, boolean endOfInput) {
        return coding.convert(in, out, endOfInput);
    }

    public final ByteBuffer encode(CharBuffer in) throws CharacterCodingException {
        return coding.convertAll(in, average);
    }

    public final CoderResult flush(ByteBuffer out) {
        return coding.flush(out);
    }

    protected CoderResult implFlush(ByteBuffer out) {
        return CoderResult.UNDERFLOW;
    }

    public final CharsetEncoder reset() {
        coding.reset();
        return this;
    }

    protected void implReset() {}

    private final class Steps extends Coding<CharBuffer, ByteBuffer> {
        @Override
        CoderResult loop(CharBuffer in, ByteBuffer out) {
            return encodeLoop(in, out);
        }

        @Override
        boolean replace(ByteBuffer out) {
            if (out.remaining() < replacement.length) {
                return false;
            }
            out.put(replacement);
            return true;
        }

        @Override
        CoderResult finish(ByteBuffer out) {
            return implFlush(out);
        }

        @Override
        void forget() {
            implReset();
        }

        @Override
        ByteBuffer allocate(int capacity, ByteBuffer start) {
            ByteBuffer larger = ByteBuffer.allocate(capacity);
            return start == null ? larger : larger.put(start.flip());
        }
    }
}
