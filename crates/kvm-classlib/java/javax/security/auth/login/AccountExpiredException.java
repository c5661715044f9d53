package javax.security.auth.login;

/** An account has expired. */
public class AccountExpiredException extends AccountException {
    public AccountExpiredException() {}

    public AccountExpiredException(String message) {
        super(message);
    }
}
