package java.net.http;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Flow;

/** A body to read while it arrives. It asks for one list of buffers ahead of its reader. */
final class BodyStream extends InputStream implements Flow.Subscriber<List<ByteBuffer>> {
    private final ArrayDeque<ByteBuffer> arrived = new ArrayDeque<>();
    private Flow.Subscription subscription;
    private Throwable failure;
    private boolean isAwaiting;
    private boolean isComplete;
    private boolean isClosed;

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int count = 0;
        while (count == 0 && length > 0) {
            count = take(bytes, offset, length);
            askForMore();
        }
        return count;
    }

    /** Gives 0 if more has to be asked for. */
    private synchronized int take(byte[] bytes, int offset, int length) throws IOException {
        try {
            while (arrived.isEmpty() && (isAwaiting || subscription == null) && !isComplete && !isClosed) {
                wait();
            }
        } catch (InterruptedException interrupted) {
            close();
            Thread.currentThread().interrupt();
            throw new IOException(interrupted);
        }
        if (isClosed || arrived.isEmpty() && failure != null) {
            throw new IOException("closed", failure);
        }
        if (arrived.isEmpty()) {
            return isComplete ? -1 : 0;
        }
        int count = Math.min(length, arrived.peek().remaining());
        if (!arrived.peek().get(bytes, offset, count).hasRemaining()) {
            arrived.remove();
        }
        return count;
    }

    private void askForMore() {
        synchronized (this) {
            if (isAwaiting || isComplete || !arrived.isEmpty() || subscription == null) {
                return;
            }
            isAwaiting = true;
        }
        subscription.request(1);
    }

    @Override
    public synchronized int available() {
        return isClosed || arrived.isEmpty() ? 0 : arrived.peek().remaining();
    }

    @Override
    public void close() {
        synchronized (this) {
            isClosed = true;
            notifyAll();
        }
        if (subscription != null) {
            subscription.cancel();
        }
    }

    @Override
    public void onSubscribe(Flow.Subscription given) {
        if (subscription != null || isClosed) {
            given.cancel();
        } else {
            subscription = Objects.requireNonNull(given);
            askForMore();
        }
    }

    @Override
    public synchronized void onNext(List<ByteBuffer> buffers) {
        arrived.addAll(buffers);
        isAwaiting = false;
        notifyAll();
    }

    @Override
    public synchronized void onError(Throwable cause) {
        failure = Objects.requireNonNull(cause);
        onComplete();
    }

    @Override
    public synchronized void onComplete() {
        isComplete = true;
        notifyAll();
    }
}
