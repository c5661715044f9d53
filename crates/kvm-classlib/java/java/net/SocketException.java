package java.net;

import java.io.IOException;

/** A socket cannot be made or used. */
public class SocketException extends IOException {
    public SocketException() {
    }

    public SocketException(String message) {
        super(message);
    }

    public SocketException(Throwable cause) {
        super(cause);
    }

    public SocketException(String message, Throwable cause) {
        super(message, cause);
    }
}
