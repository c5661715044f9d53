package javax.net.ssl;

/** A key is unusable. */
public class SSLKeyException extends SSLException {
    public SSLKeyException(String message) {
        super(message);
    }

    public SSLKeyException(String message, Throwable cause) {
        super(message, cause);
    }
}
