package java.net;

import java.io.IOException;

/** The rules of a protocol are broken. */
public class ProtocolException extends IOException {
    public ProtocolException() {
    }

    public ProtocolException(String message) {
        super(message);
    }
}
