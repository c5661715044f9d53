package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/** Turns the bytes of a charset into chars, a buffer at a time. */
public abstract class CharsetDecoder {
    private final Steps coding = new Steps();
    private final Charset charset;
    private final float average;
    private final float most;
    private String replacement = "\uFFFD";

    protected CharsetDecoder(Charset charset, float averageCharsPerByte, float maxCharsPerByte) {
        Coding.checkRatios(averageCharsPerByte, maxCharsPerByte, "CharsPerByte");
        this.charset = charset;
        average = averageCharsPerByte;
        most = maxCharsPerByte;
        replaceWith(replacement);
    }

    public final String replacement() {
        return replacement;
    }

    public final CharsetDecoder replaceWith(String newReplacement) {
        Coding.checkReplacement(newReplacement == null ? -1 : newReplacement.length(), most);
        replacement = newReplacement;
        implReplaceWith(newReplacement);
        return this;
    }

    public boolean isAutoDetecting() {
        return false;
    }

    public boolean isCharsetDetected() {
        throw new UnsupportedOperationException();
    }

    public Charset detectedCharset() {
        throw new UnsupportedOperationException();
    }

    public final Charset charset() {
        return charset;
    }

    public final float averageCharsPerByte() {
        return average;
    }

    public final float maxCharsPerByte() {
        return most;
    }

    protected void implReplaceWith(String newReplacement) {}

    public CodingErrorAction malformedInputAction() {
        return coding.onMalformed;
    }

    public final CharsetDecoder onMalformedInput(CodingErrorAction action) {
        coding.onMalformed = Coding.checkAction(action);
        implOnMalformedInput(action);
        return this;
    }

    protected void implOnMalformedInput(CodingErrorAction action) {}

    public CodingErrorAction unmappableCharacterAction() {
        return coding.onUnmappable;
    }

    public final CharsetDecoder onUnmappableCharacter(CodingErrorAction action) {
        coding.onUnmappable = Coding.checkAction(action);
        implOnUnmappableCharacter(action);
        return this;
    }

    protected void implOnUnmappableCharacter(CodingErrorAction action) {}

    protected abstract CoderResult decodeLoop(ByteBuffer in, CharBuffer out);

    public final CoderResult decode(ByteBuffer in, CharBuffer out, boolean endOfInput) {
        return coding.convert(in, out, endOfInput);
    }

    public final CharBuffer decode(ByteBuffer in) throws CharacterCodingException {
        return coding.convertAll(in, average);
    }

    public final CoderResult flush(CharBuffer out) {
        return coding.flush(out);
    }

    protected CoderResult implFlush(CharBuffer out) {
        return CoderResult.UNDERFLOW;
    }

    public final CharsetDecoder reset() {
        coding.reset();
        return this;
    }

    protected void implReset() {}

    private final class Steps extends Coding<ByteBuffer, CharBuffer> {
        @Override
        CoderResult loop(ByteBuffer in, CharBuffer out) {
            return decodeLoop(in, out);
        }

        @Override
        boolean replace(CharBuffer out) {
            if (out.remaining() < replacement.length()) {
                return false;
            }
            out.put(replacement);
            return true;
        }

        @Override
        CoderResult finish(CharBuffer out) {
            return implFlush(out);
        }

        @Override
        void forget() {
            implReset();
        }

        @Override
        CharBuffer allocate(int capacity, CharBuffer start) {
            CharBuffer larger = CharBuffer.allocate(capacity);
            return start == null ? larger : larger.put(start.flip());
        }
    }
}
