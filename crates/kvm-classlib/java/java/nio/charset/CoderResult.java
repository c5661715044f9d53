package java.nio.charset;

import java.nio.BufferOverflowException;
import java.nio.BufferUnderflowException;
import java.util.HashMap;
import java.util.Map;

/** Why a coder has stopped. Equal results are the same object. */
public final class CoderResult {
    public static final CoderResult UNDERFLOW = new CoderResult(false, 0);
    public static final CoderResult OVERFLOW = new CoderResult(false, 0);

    /** By length, which is negated for unmappable input. */
    private static Map<Integer, CoderResult> errors;

    private final boolean isMalformed;
    /** Zero unless it is an error. */
    private final int length;

    private CoderResult(boolean isMalformed, int length) {
        this.isMalformed = isMalformed;
        this.length = length;
    }

    public static CoderResult malformedForLength(int length) {
        return error(true, length);
    }

    public static CoderResult unmappableForLength(int length) {
        return error(false, length);
    }

    private static synchronized CoderResult error(boolean isMalformed, int length) {
        if (length <= 0) {
            throw new IllegalArgumentException("Non-positive length");
        }
        if (errors == null) {
            errors = new HashMap<>();
        }
        Integer key = isMalformed ? length : -length;
        CoderResult error = errors.get(key);
        if (error == null) {
            errors.put(key, error = new CoderResult(isMalformed, length));
        }
        return error;
    }

    public boolean isUnderflow() {
        return this == UNDERFLOW;
    }

    public boolean isOverflow() {
        return this == OVERFLOW;
    }

    public boolean isError() {
        return length > 0;
    }

    public boolean isMalformed() {
        return isMalformed;
    }

    public boolean isUnmappable() {
        return length > 0 && !isMalformed;
    }

    public int length() {
        if (length == 0) {
            throw new UnsupportedOperationException();
        }
        return length;
    }

    public void throwException() throws CharacterCodingException {
        if (length == 0) {
            throw isUnderflow() ? new BufferUnderflowException() : new BufferOverflowException();
        }
        throw isMalformed ? new MalformedInputException(length) : new UnmappableCharacterException(length);
    }

    @Override
    public String toString() {
        if (length == 0) {
            return isUnderflow() ? "UNDERFLOW" : "OVERFLOW";
        }
        return (isMalformed ? "MALFORMED[" : "UNMAPPABLE[") + length + "]";
    }
}
