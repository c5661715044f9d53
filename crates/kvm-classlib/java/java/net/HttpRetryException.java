package java.net;

import java.io.IOException;

/** A request would have to be sent again, and its body has not been kept. */
public class HttpRetryException extends IOException {
    private final int responseCode;
    private final String location;

    public HttpRetryException(String reason, int responseCode) {
        this(reason, responseCode, null);
    }

    public HttpRetryException(String reason, int responseCode, String location) {
        super(reason);
        this.responseCode = responseCode;
        this.location = location;
    }

    public int responseCode() {
        return responseCode;
    }

    public String getReason() {
        return super.getMessage();
    }

    public String getLocation() {
        return location;
    }
}
