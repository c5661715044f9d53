package java.security;

/** A key is at fault. */
public class KeyException extends GeneralSecurityException {
    public KeyException() {}

    public KeyException(String message) {
        super(message);
    }

    public KeyException(String message, Throwable cause) {
        super(message, cause);
    }

    public KeyException(Throwable cause) {
        super(cause);
    }
}
