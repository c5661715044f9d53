package java.net.http;

import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.concurrent.Flow;

/** Publishes what several publishers do, in turn. */
final class Concatenation extends Relay<ByteBuffer, ByteBuffer> {
    private final Iterator<HttpRequest.BodyPublisher> rest;
    private volatile boolean needsNext = true;

    Concatenation(Iterator<HttpRequest.BodyPublisher> rest, Flow.Subscriber<? super ByteBuffer> subscriber) {
        super(subscriber);
        this.rest = rest;
    }

    @Override
    void accept(ByteBuffer buffer) {
        give(buffer);
    }

    @Override
    ByteBuffer poll() {
        if (needsNext) {
            needsNext = false;
            if (rest.hasNext()) {
                rest.next().subscribe(this);
            } else {
                super.onComplete();
            }
        }
        return super.poll();
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
        attach(subscription);
        drain();
    }

    @Override
    public void onComplete() {
        detach();
        needsNext = true;
        drain();
    }
}
