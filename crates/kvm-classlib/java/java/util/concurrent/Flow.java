package java.util.concurrent;

/** The interfaces of streams of items in which the receiver says how many it can take. */
public final class Flow {
    private static final int BUFFER_SIZE = 256;

    private Flow() {}

    public static int defaultBufferSize() {
        return BUFFER_SIZE;
    }

    /** A source of items. */
    @FunctionalInterface
    public interface Publisher<T> {
        void subscribe(Subscriber<? super T> subscriber);
    }

    /** A receiver of items. For each subscription, its methods are called one at a time. */
    public interface Subscriber<T> {
        void onSubscribe(Subscription subscription);

        void onNext(T item);

        void onError(Throwable failure);

        void onComplete();
    }

    /** What a subscriber asks for items through. */
    public interface Subscription {
        void request(long count);

        void cancel();
    }

    /** A stage between a source and a receiver. */
    public interface Processor<T, R> extends Subscriber<T>, Publisher<R> {}
}
