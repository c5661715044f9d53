package java.sql;

import java.util.Map;

public class SQLClientInfoException extends SQLException {
    private Map<String, ClientInfoStatus> failedProperties;

    public SQLClientInfoException() {}

    public SQLClientInfoException(Map<String, ClientInfoStatus> failed) {
        this(null, null, 0, failed);
    }

    public SQLClientInfoException(Map<String, ClientInfoStatus> failed, Throwable cause) {
        this(cause == null ? null : cause.toString(), failed, cause);
    }

    public SQLClientInfoException(String reason, Map<String, ClientInfoStatus> failed) {
        this(reason, null, 0, failed);
    }

    public SQLClientInfoException(String reason, Map<String, ClientInfoStatus> failed, Throwable cause) {
        this(reason, null, 0, failed, cause);
    }

    public SQLClientInfoException(String reason, String state, Map<String, ClientInfoStatus> failed) {
        this(reason, state, 0, failed);
    }

    public SQLClientInfoException(String reason, String state, Map<String, ClientInfoStatus> failed, Throwable cause) {
        this(reason, state, 0, failed, cause);
    }

    public SQLClientInfoException(String reason, String state, int vendorCode, Map<String, ClientInfoStatus> failed) {
        super(reason, state, vendorCode);
        failedProperties = failed;
    }

    public SQLClientInfoException(String reason, String state, int vendorCode, Map<String, ClientInfoStatus> failed,
            Throwable cause) {
        super(reason, state, vendorCode, cause);
        failedProperties = failed;
    }

    public Map<String, ClientInfoStatus> getFailedProperties() {
        return failedProperties;
    }
}
