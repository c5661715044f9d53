package java.nio.channels;

import java.io.IOException;

/** A channel whose operations end after they have returned. */
public interface AsynchronousChannel extends Channel {
    @Override
    void close() throws IOException;
}
