package java.nio.channels;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A channel that fills several buffers in one call. */
public interface ScatteringByteChannel extends ReadableByteChannel {
    long read(ByteBuffer[] targets, int offset, int length) throws IOException;

    long read(ByteBuffer[] targets) throws IOException;
}
