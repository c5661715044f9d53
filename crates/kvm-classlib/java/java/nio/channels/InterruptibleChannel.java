package java.nio.channels;

import java.io.IOException;

/** A channel that is closed when a thread that uses it is interrupted. */
public interface InterruptibleChannel extends Channel {
    @Override
    void close() throws IOException;
}
