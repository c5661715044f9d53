package java.security;

/** An entry of a key store could not be opened. */
public class UnrecoverableEntryException extends GeneralSecurityException {
    public UnrecoverableEntryException() {}

    public UnrecoverableEntryException(String message) {
        super(message);
    }
}
