package javax.security.auth.login;

/** A credential has expired. */
public class CredentialExpiredException extends CredentialException {
    public CredentialExpiredException() {}

    public CredentialExpiredException(String message) {
        super(message);
    }
}
