package java.sql;

public class SQLTransientException extends SQLException {
    public SQLTransientException() {}

    public SQLTransientException(String reason) {
        super(reason);
    }

    public SQLTransientException(String reason, String state) {
        super(reason, state);
    }

    public SQLTransientException(String reason, String state, int vendorCode) {
        super(reason, state, vendorCode);
    }

    public SQLTransientException(Throwable cause) {
        super(cause);
    }

    public SQLTransientException(String reason, Throwable cause) {
        super(reason, cause);
    }

    public SQLTransientException(String reason, String state, Throwable cause) {
        super(reason, state, cause);
    }

    public SQLTransientException(String reason, String state, int vendorCode, Throwable cause) {
        super(reason, state, vendorCode, cause);
    }
}
