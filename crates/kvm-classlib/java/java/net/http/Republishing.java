package java.net.http;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;

/** Keeps a body waiting for the one subscriber that it can have. */
final class Republishing implements Flow.Subscriber<List<ByteBuffer>>, Flow.Publisher<List<ByteBuffer>> {
    private final CompletableFuture<Flow.Subscriber<? super List<ByteBuffer>>> subscriber = new CompletableFuture<>();
    /** It completes when the subscriber has its subscription. */
    private CompletableFuture<Flow.Subscriber<? super List<ByteBuffer>>> subscribed = subscriber;

    @Override
    public void subscribe(Flow.Subscriber<? super List<ByteBuffer>> given) {
        if (!subscriber.complete(Objects.requireNonNull(given, "subscriber must not be null"))) {
            given.onSubscribe(new Flow.Subscription() {
                @Override
                public void request(long count) {
                }

                @Override
                public void cancel() {
                }
            });
            given.onError(new IllegalStateException("This publisher has already one subscriber"));
        }
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
        subscribed = subscriber.thenApply(given -> {
            given.onSubscribe(subscription);
            return given;
        });
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        subscriber.join().onNext(buffers);
    }

    @Override
    public void onError(Throwable cause) {
        subscribed.thenAccept(given -> given.onError(cause));
    }

    @Override
    public void onComplete() {
        subscribed.thenAccept(Flow.Subscriber::onComplete);
    }
}
