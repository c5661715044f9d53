package java.sql;

public class SQLTimeoutException extends SQLTransientException {
    public SQLTimeoutException() {}

    public SQLTimeoutException(String reason) {
        super(reason);
    }

    public SQLTimeoutException(String reason, String state) {
        super(reason, state);
    }

    public SQLTimeoutException(String reason, String state, int vendorCode) {
        super(reason, state, vendorCode);
    }

    public SQLTimeoutException(Throwable cause) {
        super(cause);
    }

    public SQLTimeoutException(String reason, Throwable cause) {
        super(reason, cause);
    }

    public SQLTimeoutException(String reason, String state, Throwable cause) {
        super(reason, state, cause);
    }

    public SQLTimeoutException(String reason, String state, int vendorCode, Throwable cause) {
        super(reason, state, vendorCode, cause);
    }
}
