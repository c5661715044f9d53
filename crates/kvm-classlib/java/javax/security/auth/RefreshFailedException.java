package javax.security.auth;

/** A credential could not be renewed. */
public class RefreshFailedException extends Exception {
    public RefreshFailedException() {}

    public RefreshFailedException(String message) {
        super(message);
    }
}
