package javax.security.auth.login;

/** An account does not exist. */
public class AccountNotFoundException extends AccountException {
    public AccountNotFoundException() {}

    public AccountNotFoundException(String message) {
        super(message);
    }
}
