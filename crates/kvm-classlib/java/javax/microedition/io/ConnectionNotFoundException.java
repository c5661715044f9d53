package javax.microedition.io;

import java.io.IOException;

/** The target of a connection does not exist, or no protocol serves its scheme. */
public class ConnectionNotFoundException extends IOException {
    public ConnectionNotFoundException() {
    }

    public ConnectionNotFoundException(String message) {
        super(message);
    }
}
