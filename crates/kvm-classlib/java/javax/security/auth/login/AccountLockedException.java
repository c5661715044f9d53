package javax.security.auth.login;

/** An account is locked. */
public class AccountLockedException extends AccountException {
    public AccountLockedException() {}

    public AccountLockedException(String message) {
        super(message);
    }
}
