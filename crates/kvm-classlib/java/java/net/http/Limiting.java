package java.net.http;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.Flow;

/** Passes a body on, unless it grows too long. */
final class Limiting extends Relay<List<ByteBuffer>, List<ByteBuffer>> {
    private final long capacity;
    private long length;

    Limiting(Flow.Subscriber<? super List<ByteBuffer>> subscriber, long capacity) {
        super(subscriber);
        this.capacity = checked(capacity);
    }

    static long checked(long capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("capacity must not be negative: " + capacity);
        }
        return capacity;
    }

    @Override
    void accept(List<ByteBuffer> buffers) {
        buffers.forEach(buffer -> length += buffer.remaining());
        if (length > capacity) {
            fail(new IOException("body exceeds capacity: " + capacity));
        } else {
            give(buffers);
        }
    }
}
