package java.security;

/** A key in a key store could not be opened. */
public class UnrecoverableKeyException extends UnrecoverableEntryException {
    public UnrecoverableKeyException() {}

    public UnrecoverableKeyException(String message) {
        super(message);
    }
}
