package java.net.http;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Flow;

/**
 * A subscription that hands items over as they are asked for. Whichever thread finds it idle does that, so the
 * subscriber is never called twice at once, nor from within itself.
 */
abstract class Outlet<T> implements Flow.Subscription {
    private final Flow.Subscriber<? super T> subscriber;
    private long demand;
    private boolean isDraining;
    private boolean hasNews;
    private boolean hasEnded;
    private Throwable failure;

    Outlet(Flow.Subscriber<? super T> subscriber) {
        this.subscriber = Objects.requireNonNull(subscriber);
    }

    /** The next item, or null if there is none yet. It is called only when one is wanted. */
    abstract T poll() throws IOException;

    /** Whether no item will come. */
    abstract boolean isExhausted();

    /** Lets go of the source. It may be called again. */
    abstract void release();

    final void start() {
        isDraining = true;
        subscriber.onSubscribe(this);
        isDraining = false;
        drain();
    }

    final void fail(Throwable cause) {
        failure = Objects.requireNonNull(cause);
        drain();
    }

    @Override
    public final void request(long count) {
        if (count <= 0) {
            fail(new IllegalArgumentException("non-positive subscription request: " + count));
            return;
        }
        synchronized (this) {
            demand = Pieces.sum(demand, count);
        }
        drain();
    }

    @Override
    public final void cancel() {
        hasEnded = true;
        release();
    }

    final void drain() {
        synchronized (this) {
            hasNews = true;
            if (isDraining) {
                return;
            }
            isDraining = true;
        }
        while (takeNews()) {
            step();
        }
    }

    private synchronized boolean takeNews() {
        isDraining = hasNews && !hasEnded;
        hasNews = false;
        return isDraining;
    }

    private void step() {
        T item = null;
        try {
            item = failure == null && demand > 0 ? poll() : null;
        } catch (IOException | RuntimeException cause) {
            failure = cause;
        }
        if (item != null) {
            synchronized (this) {
                demand--;
                hasNews = true;
            }
            subscriber.onNext(item);
        } else if (failure != null) {
            cancel();
            subscriber.onError(failure);
        } else if (isExhausted()) {
            cancel();
            subscriber.onComplete();
        }
    }
}
