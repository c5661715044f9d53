package java.net;

import java.io.InterruptedIOException;

/** A wait on a socket has lasted as long as it may. */
public class SocketTimeoutException extends InterruptedIOException {
    public SocketTimeoutException() {
    }

    public SocketTimeoutException(String message) {
        super(message);
    }
}
