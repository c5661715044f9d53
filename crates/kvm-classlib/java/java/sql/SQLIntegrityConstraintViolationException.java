package java.sql;

public class SQLIntegrityConstraintViolationException extends SQLNonTransientException {
    public SQLIntegrityConstraintViolationException() {}

    public SQLIntegrityConstraintViolationException(String reason) {
        super(reason);
    }

    public SQLIntegrityConstraintViolationException(String reason, String state) {
        super(reason, state);
    }

    public SQLIntegrityConstraintViolationException(String reason, String state, int vendorCode) {
        super(reason, state, vendorCode);
    }

    public SQLIntegrityConstraintViolationException(Throwable cause) {
        super(cause);
    }

    public SQLIntegrityConstraintViolationException(String reason, Throwable cause) {
        super(reason, cause);
    }

    public SQLIntegrityConstraintViolationException(String reason, String state, Throwable cause) {
        super(reason, state, cause);
    }

    public SQLIntegrityConstraintViolationException(String reason, String state, int vendorCode, Throwable cause) {
        super(reason, state, vendorCode, cause);
    }
}
