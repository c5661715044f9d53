package java.security;

/** An argument does not suit an engine. */
public class InvalidParameterException extends IllegalArgumentException {
    public InvalidParameterException() {}

    public InvalidParameterException(String message) {
        super(message);
    }

    public InvalidParameterException(String message, Throwable cause) {
        super(message, cause);
    }

    public InvalidParameterException(Throwable cause) {
        super(cause);
    }
}
