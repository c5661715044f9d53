package java.net;

/** Nothing receives datagrams at the port that a socket is connected to. */
public class PortUnreachableException extends SocketException {
    public PortUnreachableException() {
    }

    public PortUnreachableException(String message) {
        super(message);
    }
}
