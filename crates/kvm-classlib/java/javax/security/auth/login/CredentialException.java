package javax.security.auth.login;

/** A credential is at fault. */
public class CredentialException extends LoginException {
    public CredentialException() {}

    public CredentialException(String message) {
        super(message);
    }
}
