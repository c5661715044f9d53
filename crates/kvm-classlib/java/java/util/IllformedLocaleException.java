package java.util;

/** A part of a locale does not have the form that BCP 47 gives it. */
public class IllformedLocaleException extends RuntimeException {
    private final int errorIndex;

    public IllformedLocaleException() {
        errorIndex = -1;
    }

    public IllformedLocaleException(String message) {
        this(message, -1);
    }

    public IllformedLocaleException(String message, int errorIndex) {
        super(errorIndex < 0 ? message : message + " [at index " + errorIndex + "]");
        this.errorIndex = errorIndex;
    }

    public int getErrorIndex() {
        return errorIndex;
    }
}
