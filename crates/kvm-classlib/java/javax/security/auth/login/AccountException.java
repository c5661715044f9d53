package javax.security.auth.login;

/** An account is at fault. */
public class AccountException extends LoginException {
    public AccountException() {}

    public AccountException(String message) {
        super(message);
    }
}
