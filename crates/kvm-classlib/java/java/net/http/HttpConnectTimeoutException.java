package java.net.http;

/** A connection has not been made in time. */
public class HttpConnectTimeoutException extends HttpTimeoutException {
    public HttpConnectTimeoutException(String message) {
        super(message);
    }
}
