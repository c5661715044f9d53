package java.sql;

public class SQLNonTransientConnectionException extends SQLNonTransientException {
    public SQLNonTransientConnectionException() {}

    public SQLNonTransientConnectionException(String reason) {
        super(reason);
    }

    public SQLNonTransientConnectionException(String reason, String state) {
        super(reason, state);
    }

    public SQLNonTransientConnectionException(String reason, String state, int vendorCode) {
        super(reason, state, vendorCode);
    }

    public SQLNonTransientConnectionException(Throwable cause) {
        super(cause);
    }

    public SQLNonTransientConnectionException(String reason, Throwable cause) {
        super(reason, cause);
    }

    public SQLNonTransientConnectionException(String reason, String state, Throwable cause) {
        super(reason, state, cause);
    }

    public SQLNonTransientConnectionException(String reason, String state, int vendorCode, Throwable cause) {
        super(reason, state, vendorCode, cause);
    }
}
