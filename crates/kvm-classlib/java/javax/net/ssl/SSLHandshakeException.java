package javax.net.ssl;

/** The two ends could not agree, or one did not trust the other. */
public class SSLHandshakeException extends SSLException {
    public SSLHandshakeException(String message) {
        super(message);
    }

    public SSLHandshakeException(String message, Throwable cause) {
        super(message, cause);
    }
}
