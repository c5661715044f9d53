package java.net;

/** The peer refused the connection, or never answered. */
public class ConnectException extends SocketException {
    public ConnectException() {
    }

    public ConnectException(String message) {
        super(message);
    }
}
