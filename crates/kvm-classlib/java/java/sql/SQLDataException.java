package java.sql;

public class SQLDataException extends SQLNonTransientException {
    public SQLDataException() {}

    public SQLDataException(String reason) {
        super(reason);
    }

    public SQLDataException(String reason, String state) {
        super(reason, state);
    }

    public SQLDataException(String reason, String state, int vendorCode) {
        super(reason, state, vendorCode);
    }

    public SQLDataException(Throwable cause) {
        super(cause);
    }

    public SQLDataException(String reason, Throwable cause) {
        super(reason, cause);
    }

    public SQLDataException(String reason, String state, Throwable cause) {
        super(reason, state, cause);
    }

    public SQLDataException(String reason, String state, int vendorCode, Throwable cause) {
        super(reason, state, vendorCode, cause);
    }
}
