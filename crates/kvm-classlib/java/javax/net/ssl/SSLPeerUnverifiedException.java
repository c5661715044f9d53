package javax.net.ssl;

/** The peer has not shown who it is. */
public class SSLPeerUnverifiedException extends SSLException {
    public SSLPeerUnverifiedException(String message) {
        super(message);
    }

    public SSLPeerUnverifiedException(String message, Throwable cause) {
        super(message, cause);
    }
}
