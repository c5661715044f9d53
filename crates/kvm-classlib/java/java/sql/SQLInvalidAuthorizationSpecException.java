package java.sql;

public class SQLInvalidAuthorizationSpecException extends SQLNonTransientException {
    public SQLInvalidAuthorizationSpecException() {}

    public SQLInvalidAuthorizationSpecException(String reason) {
        super(reason);
    }

    public SQLInvalidAuthorizationSpecException(String reason, String state) {
        super(reason, state);
    }

    public SQLInvalidAuthorizationSpecException(String reason, String state, int vendorCode) {
        super(reason, state, vendorCode);
    }

    public SQLInvalidAuthorizationSpecException(Throwable cause) {
        super(cause);
    }

    public SQLInvalidAuthorizationSpecException(String reason, Throwable cause) {
        super(reason, cause);
    }

    public SQLInvalidAuthorizationSpecException(String reason, String state, Throwable cause) {
        super(reason, state, cause);
    }

    public SQLInvalidAuthorizationSpecException(String reason, String state, int vendorCode, Throwable cause) {
        super(reason, state, vendorCode, cause);
    }
}
