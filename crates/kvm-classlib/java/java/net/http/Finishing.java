package java.net.http;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.function.Function;
import java.util.function.Supplier;

/** Passes everything on to a subscriber, and makes a result when that has had it all. */
final class Finishing<I, T> implements Flow.Subscriber<I> {
    final CompletableFuture<T> result = new CompletableFuture<>();
    private final Flow.Subscriber<? super I> subscriber;
    private final Supplier<? extends T> finisher;

    <S extends Flow.Subscriber<? super I>> Finishing(S subscriber, Function<? super S, ? extends T> finisher) {
        Objects.requireNonNull(finisher);
        this.subscriber = Objects.requireNonNull(subscriber);
        this.finisher = () -> finisher.apply(subscriber);
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
        subscriber.onSubscribe(subscription);
    }

    @Override
    public void onNext(I item) {
        subscriber.onNext(item);
    }

    @Override
    public void onError(Throwable cause) {
        try {
            subscriber.onError(Objects.requireNonNull(cause));
        } finally {
            result.completeExceptionally(cause);
        }
    }

    @Override
    public void onComplete() {
        try {
            subscriber.onComplete();
            result.complete(finisher.get());
        } catch (RuntimeException failure) {
            result.completeExceptionally(failure);
        }
    }
}
