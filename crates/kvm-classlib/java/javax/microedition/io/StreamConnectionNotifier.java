package javax.microedition.io;

import java.io.IOException;

/** The listening end of stream connections. */
public interface StreamConnectionNotifier extends Connection {
    /** Waits for a client. */
    StreamConnection acceptAndOpen() throws IOException;
}
