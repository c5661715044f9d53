package java.sql;

public class SQLWarning extends SQLException {
    public SQLWarning() {}

    public SQLWarning(String reason) {
        super(reason);
    }

    public SQLWarning(String reason, String state) {
        super(reason, state);
    }

    public SQLWarning(String reason, String state, int vendorCode) {
        super(reason, state, vendorCode);
    }

    public SQLWarning(Throwable cause) {
        super(cause);
    }

    public SQLWarning(String reason, Throwable cause) {
        super(reason, cause);
    }

    public SQLWarning(String reason, String state, Throwable cause) {
        super(reason, state, cause);
    }

    public SQLWarning(String reason, String state, int vendorCode, Throwable cause) {
        super(reason, state, vendorCode, cause);
    }

    public SQLWarning getNextWarning() {
        SQLException next = getNextException();
        if (next != null && !(next instanceof SQLWarning)) {
            throw new Error("SQLWarning chain holds value that is not a SQLWarning");
        }
        return (SQLWarning) next;
    }

    public void setNextWarning(SQLWarning warning) {
        setNextException(warning);
    }
}
