package java.net.http;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.concurrent.Flow;
import java.util.function.BooleanSupplier;

/** Takes the body of a request from its publisher, a buffer at a time, on the thread of the exchange. */
final class Upload implements Flow.Subscriber<ByteBuffer> {
    private final ArrayDeque<ByteBuffer> arrived = new ArrayDeque<>();
    private Flow.Subscription subscription;
    private Throwable failure;
    private boolean isComplete;

    void copy(Flow.Publisher<ByteBuffer> publisher, OutputStream out) throws IOException {
        publisher.subscribe(this);
        byte[] piece = new byte[Pieces.SIZE];
        try {
            for (ByteBuffer buffer; (buffer = next(out)) != null;) {
                while (buffer.hasRemaining()) {
                    int count = Math.min(buffer.remaining(), piece.length);
                    buffer.get(piece, 0, count);
                    out.write(piece, 0, count);
                }
            }
        } catch (IOException | RuntimeException cut) {
            if (subscription != null) {
                subscription.cancel();
            }
            throw cut;
        }
    }

    /** Null at the end. What has been written goes out before a wait. */
    private ByteBuffer next(OutputStream out) throws IOException {
        await(() -> subscription != null);
        if (!isComplete) {
            subscription.request(1);
        }
        if (arrived.isEmpty() && !isComplete) {
            out.flush();
        }
        synchronized (this) {
            await(() -> !arrived.isEmpty());
            return arrived.poll();
        }
    }

    private synchronized void await(BooleanSupplier condition) throws IOException {
        while (!condition.getAsBoolean() && !isComplete && failure == null) {
            Exchange.pause(this, 0);
        }
        if (failure != null) {
            throw failure instanceof IOException
                    ? (IOException) failure : new IOException(failure.getMessage(), failure);
        }
    }

    @Override
    public synchronized void onSubscribe(Flow.Subscription given) {
        subscription = given;
        notifyAll();
    }

    @Override
    public synchronized void onNext(ByteBuffer buffer) {
        arrived.add(buffer);
        notifyAll();
    }

    @Override
    public synchronized void onError(Throwable cause) {
        failure = Objects.requireNonNull(cause);
        notifyAll();
    }

    @Override
    public synchronized void onComplete() {
        isComplete = true;
        notifyAll();
    }
}
