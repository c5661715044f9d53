package java.net.http;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Flow;

/**
 * Subscribes to items of one kind, and publishes what it makes of them. It asks for one only when it has none to give.
 */
abstract class Relay<I, O> extends Outlet<O> implements Flow.Subscriber<I> {
    private final Queue<O> made = new ConcurrentLinkedQueue<>();
    private volatile Flow.Subscription upstream;
    private volatile boolean isAwaiting;
    private volatile boolean isComplete;

    Relay(Flow.Subscriber<? super O> subscriber) {
        super(subscriber);
    }

    abstract void accept(I item);

    /** Gives what has been held back. */
    void finish() {
    }

    final void give(O item) {
        made.add(item);
    }

    /** Takes items from a source, which may follow an earlier one. */
    final void attach(Flow.Subscription subscription) {
        upstream = Objects.requireNonNull(subscription);
        isAwaiting = false;
    }

    final void detach() {
        upstream = null;
    }

    @Override
    O poll() {
        Flow.Subscription source = upstream;
        if (made.isEmpty() && !isAwaiting && !isComplete && source != null) {
            isAwaiting = true;
            source.request(1);
        }
        return made.poll();
    }

    @Override
    final boolean isExhausted() {
        return isComplete && made.isEmpty();
    }

    @Override
    final void release() {
        if (!isComplete && upstream != null) {
            upstream.cancel();
        }
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
        if (upstream != null) {
            subscription.cancel();
        } else {
            attach(subscription);
            start();
        }
    }

    @Override
    public final void onNext(I item) {
        accept(Objects.requireNonNull(item));
        isAwaiting = false;
        drain();
    }

    @Override
    public final void onError(Throwable cause) {
        fail(cause);
    }

    @Override
    public void onComplete() {
        finish();
        isComplete = true;
        drain();
    }
}
