package javax.microedition.io;

import java.io.IOException;

/** Something that {@link Connector} has opened. */
public interface Connection {
    /** Closes the connection. Streams opened from it stay usable until they are closed too. */
    void close() throws IOException;
}
