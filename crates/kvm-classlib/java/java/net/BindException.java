package java.net;

/** A local address cannot be taken. */
public class BindException extends SocketException {
    public BindException() {
    }

    public BindException(String message) {
        super(message);
    }
}
