package java.net.http;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Flow;

/** Publishes a body in lists of one size, but for the last. */
final class Rebuffering extends Relay<List<ByteBuffer>, List<ByteBuffer>> {
    private final int size;
    private List<ByteBuffer> gathered = new ArrayList<>();
    private int length;

    Rebuffering(Flow.Subscriber<? super List<ByteBuffer>> subscriber, int size) {
        super(subscriber);
        this.size = checked(size);
    }

    static int checked(int size) {
        if (size <= 0) {
            throw new IllegalArgumentException("must be greater than 0");
        }
        return size;
    }

    @Override
    void accept(List<ByteBuffer> buffers) {
        for (ByteBuffer buffer : buffers) {
            while (buffer.hasRemaining()) {
                int part = Math.min(buffer.remaining(), size - length);
                gathered.add(buffer.slice(buffer.position(), part));
                buffer.position(buffer.position() + part);
                if ((length += part) == size) {
                    finish();
                }
            }
        }
    }

    @Override
    void finish() {
        if (length > 0) {
            give(Collections.unmodifiableList(gathered));
            gathered = new ArrayList<>();
            length = 0;
        }
    }
}
