package java.sql;

public class SQLTransientConnectionException extends SQLTransientException {
    public SQLTransientConnectionException() {}

    public SQLTransientConnectionException(String reason) {
        super(reason);
    }

    public SQLTransientConnectionException(String reason, String state) {
        super(reason, state);
    }

    public SQLTransientConnectionException(String reason, String state, int vendorCode) {
        super(reason, state, vendorCode);
    }

    public SQLTransientConnectionException(Throwable cause) {
        super(cause);
    }

    public SQLTransientConnectionException(String reason, Throwable cause) {
        super(reason, cause);
    }

    public SQLTransientConnectionException(String reason, String state, Throwable cause) {
        super(reason, state, cause);
    }

    public SQLTransientConnectionException(String reason, String state, int vendorCode, Throwable cause) {
        super(reason, state, vendorCode, cause);
    }
}
