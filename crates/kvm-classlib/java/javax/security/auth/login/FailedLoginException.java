package javax.security.auth.login;

/** A user could not be authenticated. */
public class FailedLoginException extends LoginException {
    public FailedLoginException() {}

    public FailedLoginException(String message) {
        super(message);
    }
}
