package java.nio.channels;

import java.io.Closeable;
import java.io.IOException;

/** Something that is open for input or output until it is closed. */
public interface Channel extends Closeable {
    boolean isOpen();

    @Override
    void close() throws IOException;
}
