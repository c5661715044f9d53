package java.net.http;

import java.io.IOException;

/** A response has not come in time. */
public class HttpTimeoutException extends IOException {
    public HttpTimeoutException(String message) {
        super(message);
    }
}
