package java.net.http;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.function.Supplier;

/** A body's subscriber that is made of one who takes the bytes, and of the way to the result. */
final class Composed<T> implements HttpResponse.BodySubscriber<T> {
    private final Flow.Subscriber<? super List<ByteBuffer>> taker;
    private final Supplier<CompletionStage<T>> body;

    Composed(Flow.Subscriber<? super List<ByteBuffer>> taker, Supplier<CompletionStage<T>> body) {
        this.taker = Objects.requireNonNull(taker);
        this.body = body;
    }

    @Override
    public CompletionStage<T> getBody() {
        return body.get();
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
        taker.onSubscribe(subscription);
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
        taker.onNext(buffers);
    }

    @Override
    public void onError(Throwable cause) {
        taker.onError(cause);
    }

    @Override
    public void onComplete() {
        taker.onComplete();
    }
}
