package java.sql;

public class SQLTransactionRollbackException extends SQLTransientException {
    public SQLTransactionRollbackException() {}

    public SQLTransactionRollbackException(String reason) {
        super(reason);
    }

    public SQLTransactionRollbackException(String reason, String state) {
        super(reason, state);
    }

    public SQLTransactionRollbackException(String reason, String state, int vendorCode) {
        super(reason, state, vendorCode);
    }

    public SQLTransactionRollbackException(Throwable cause) {
        super(cause);
    }

    public SQLTransactionRollbackException(String reason, Throwable cause) {
        super(reason, cause);
    }

    public SQLTransactionRollbackException(String reason, String state, Throwable cause) {
        super(reason, state, cause);
    }

    public SQLTransactionRollbackException(String reason, String state, int vendorCode, Throwable cause) {
        super(reason, state, vendorCode, cause);
    }
}
