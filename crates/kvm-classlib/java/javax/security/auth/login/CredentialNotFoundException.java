package javax.security.auth.login;

/** A credential is missing. */
public class CredentialNotFoundException extends CredentialException {
    public CredentialNotFoundException() {}

    public CredentialNotFoundException(String message) {
        super(message);
    }
}
