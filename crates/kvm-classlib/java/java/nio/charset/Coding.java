package java.nio.charset;

import java.nio.Buffer;
import java.util.Objects;

/** What encoders and decoders share: the order of their steps, and what they do about errors. */
abstract class Coding<I extends Buffer, O extends Buffer> {
    private static final String RESET = "RESET";
    private static final String CODING = "CODING";
    private static final String AT_END = "CODING_END";
    private static final String FLUSHED = "FLUSHED";

    CodingErrorAction onMalformed = CodingErrorAction.REPORT;
    CodingErrorAction onUnmappable = CodingErrorAction.REPORT;
    private String state = RESET;

    abstract CoderResult loop(I in, O out);

    /** Writes the replacement, if there is room. */
    abstract boolean replace(O out);

    abstract CoderResult finish(O out);

    abstract void forget();

    /** A new buffer that starts with what has been put in {@code start}, unless that is null. */
    abstract O allocate(int capacity, O start);

    static void checkRatios(float average, float most, String unit) {
        String complaint = !(average > 0) ? "Non-positive average" + unit : !(most > 0) ? "Non-positive max" + unit
                : average > most ? "average" + unit + " exceeds max" + unit : null;
        if (complaint != null) {
            throw new IllegalArgumentException(complaint);
        }
    }

    /** A negative length stands for null. */
    static void checkReplacement(int length, float most) {
        if (length <= 0 || length > most) {
            throw new IllegalArgumentException(
                    length < 0 ? "Null replacement" : length == 0 ? "Empty replacement" : "Replacement too long");
        }
    }

    static CodingErrorAction checkAction(CodingErrorAction action) {
        if (action == null) {
            throw new IllegalArgumentException("Null action");
        }
        return action;
    }

    private IllegalStateException cannotEnter(String next) {
        return new IllegalStateException("Current state = " + state + ", new state = " + next);
    }

    final void checkIdle() {
        if (state != RESET && state != FLUSHED) {
            throw cannotEnter(CODING);
        }
    }

    final void reset() {
        forget();
        state = RESET;
    }

    final CoderResult convert(I in, O out, boolean endOfInput) {
        Objects.requireNonNull(in, "in");
        Objects.requireNonNull(out, "out");
        String next = endOfInput ? AT_END : CODING;
        if (state == FLUSHED || state == AT_END && !endOfInput) {
            throw cannotEnter(next);
        }
        state = next;
        while (true) {
            CoderResult result;
            try {
                result = loop(in, out);
            } catch (RuntimeException malfunction) {
                throw new CoderMalfunctionError(malfunction);
            }
            if (result == CoderResult.UNDERFLOW && endOfInput && in.hasRemaining()) {
                result = CoderResult.malformedForLength(in.remaining());
            }
            if (!result.isError()) {
                return result;
            }
            CodingErrorAction action = result.isMalformed() ? onMalformed : onUnmappable;
            if (action == CodingErrorAction.REPORT) {
                return result;
            }
            if (action == CodingErrorAction.REPLACE && !replace(out)) {
                return CoderResult.OVERFLOW;
            }
            in.position(in.position() + result.length());
        }
    }

    final CoderResult flush(O out) {
        if (state == FLUSHED) {
            return CoderResult.UNDERFLOW;
        }
        if (state != AT_END) {
            throw cannotEnter(FLUSHED);
        }
        CoderResult result = finish(out);
        if (result.isUnderflow()) {
            state = FLUSHED;
        }
        return result;
    }

    final O convertAll(I in, float ratio) throws CharacterCodingException {
        O out = allocate((int) (in.remaining() * ratio), null);
        if (!in.hasRemaining()) {
            return out;
        }
        reset();
        while (true) {
            CoderResult result = convert(in, out, true);
            if (result.isUnderflow() && (result = flush(out)).isUnderflow()) {
                out.flip();
                return out;
            }
            if (result.isError()) {
                result.throwException();
            }
            if (out.capacity() == Integer.MAX_VALUE) {
                throw new OutOfMemoryError("Required array size too large");
            }
            out = allocate((int) Math.min(2L * out.capacity() + 1, Integer.MAX_VALUE), out);
        }
    }
}
