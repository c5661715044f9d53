package java.sql;

public class SQLRecoverableException extends SQLException {
    public SQLRecoverableException() {}

    public SQLRecoverableException(String reason) {
        super(reason);
    }

    public SQLRecoverableException(String reason, String state) {
        super(reason, state);
    }

    public SQLRecoverableException(String reason, String state, int vendorCode) {
        super(reason, state, vendorCode);
    }

    public SQLRecoverableException(Throwable cause) {
        super(cause);
    }

    public SQLRecoverableException(String reason, Throwable cause) {
        super(reason, cause);
    }

    public SQLRecoverableException(String reason, String state, Throwable cause) {
        super(reason, state, cause);
    }

    public SQLRecoverableException(String reason, String state, int vendorCode, Throwable cause) {
        super(reason, state, vendorCode, cause);
    }
}
