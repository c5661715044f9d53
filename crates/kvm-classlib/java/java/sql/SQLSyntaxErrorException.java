package java.sql;

public class SQLSyntaxErrorException extends SQLNonTransientException {
    public SQLSyntaxErrorException() {}

    public SQLSyntaxErrorException(String reason) {
        super(reason);
    }

    public SQLSyntaxErrorException(String reason, String state) {
        super(reason, state);
    }

    public SQLSyntaxErrorException(String reason, String state, int vendorCode) {
        super(reason, state, vendorCode);
    }

    public SQLSyntaxErrorException(Throwable cause) {
        super(cause);
    }

    public SQLSyntaxErrorException(String reason, Throwable cause) {
        super(reason, cause);
    }

    public SQLSyntaxErrorException(String reason, String state, Throwable cause) {
        super(reason, state, cause);
    }

    public SQLSyntaxErrorException(String reason, String state, int vendorCode, Throwable cause) {
        super(reason, state, vendorCode, cause);
    }
}
