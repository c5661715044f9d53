package java.lang;

/** A method was called in a thread that may not call it. */
public final class WrongThreadException extends RuntimeException {
    public WrongThreadException() {}

    public WrongThreadException(String message) {
        super(message);
    }

    public WrongThreadException(Throwable cause) {
        super(cause);
    }

    public WrongThreadException(String message, Throwable cause) {
        super(message, cause);
    }
}
