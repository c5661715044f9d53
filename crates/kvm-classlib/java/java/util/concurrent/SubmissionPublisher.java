package java.util.concurrent;

import java.kvm.Mutex;
import java.kvm.Parking;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;

/** Hands each item to all its subscribers, through an executor and a bounded buffer for each. */
public class SubmissionPublisher<T> implements Flow.Publisher<T>, AutoCloseable {
    private static final int LARGEST_BUFFER = 1 << 30;

    final Executor executor;
    final int capacity;
    final BiConsumer<? super Flow.Subscriber<? super T>, ? super Throwable> handler;
    /** Held to publish, to subscribe and to close, so that all subscribers see one order. */
    private final Mutex turn = new Mutex(false);
    /** It is replaced, and never changed. */
    private volatile List<Delivery<T>> deliveries = new ArrayList<>();
    private volatile boolean isClosed;
    private volatile Throwable failure;

    public SubmissionPublisher() {
        this(CommonPool.INSTANCE, Flow.defaultBufferSize(), null);
    }

    public SubmissionPublisher(Executor executor, int capacity) {
        this(executor, capacity, null);
    }

    public SubmissionPublisher(Executor executor, int capacity,
            BiConsumer<? super Flow.Subscriber<? super T>, ? super Throwable> handler) {
        this.executor = Objects.requireNonNull(executor);
        ThreadPoolExecutor.require(capacity > 0, "capacity must be positive");
        this.capacity = capacity == 1 ? 1 : Integer.highestOneBit(Math.min(capacity, LARGEST_BUFFER) - 1) << 1;
        this.handler = handler;
    }

    private List<Delivery<T>> current() {
        List<Delivery<T>> current = new ArrayList<>(deliveries);
        current.removeIf(Delivery::isOver);
        return current;
    }

    public void subscribe(Flow.Subscriber<? super T> subscriber) {
        Delivery<T> delivery = new Delivery<>(this, Objects.requireNonNull(subscriber));
        turn.lock();
        try {
            List<Delivery<T>> current = current();
            for (Delivery<T> other : current) {
                if (subscriber.equals(other.subscriber)) {
                    other.end(new IllegalStateException("Duplicate subscribe"));
                    return;
                }
            }
            if (isClosed) {
                delivery.end(failure);
            } else {
                current.add(delivery);
                deliveries = current;
                delivery.startTask();
            }
        } finally {
            turn.unlock();
        }
    }

    public int submit(T item) {
        return publish(item, Parking.FOR_EVER, null);
    }

    public int offer(T item, BiPredicate<Flow.Subscriber<? super T>, ? super T> onDrop) {
        return publish(item, 0, onDrop);
    }

    public int offer(T item, long time, TimeUnit unit, BiPredicate<Flow.Subscriber<? super T>, ? super T> onDrop) {
        return publish(item, Math.min(unit.toNanos(time), Parking.FOR_EVER - 1), onDrop);
    }

    private int publish(T item, long nanos, BiPredicate<Flow.Subscriber<? super T>, ? super T> onDrop) {
        Objects.requireNonNull(item);
        turn.lock();
        try {
            if (isClosed) {
                throw new IllegalStateException("Closed");
            }
            int mostLag = 0;
            boolean hasEnded = false;
            List<Delivery<T>> full = null;
            for (Delivery<T> delivery : deliveries) {
                int lag = delivery.offer(item);
                if (lag == 0) {
                    (full = full != null ? full : new ArrayList<>()).add(delivery);
                }
                hasEnded |= lag < 0;
                mostLag = Math.max(mostLag, lag);
            }
            if (hasEnded) {
                deliveries = current();
            }
            return full == null ? mostLag : retry(full, item, nanos, onDrop, mostLag);
        } finally {
            turn.unlock();
        }
    }

    /** Gives minus the number of drops, if there are any. */
    private int retry(List<Delivery<T>> full, T item, long nanos,
            BiPredicate<Flow.Subscriber<? super T>, ? super T> onDrop, int mostLag) {
        int drops = 0;
        for (Delivery<T> delivery : full) {
            if (nanos > 0) {
                delivery.awaitRoom(nanos);
            }
            int lag = delivery.offer(item);
            if (lag == 0 && onDrop != null && onDrop.test(delivery.subscriber, item)) {
                lag = delivery.offer(item);
            }
            drops += lag == 0 ? 1 : 0;
            mostLag = Math.max(mostLag, lag);
        }
        return drops > 0 ? -drops : mostLag;
    }

    public void close() {
        end(null);
    }

    public void closeExceptionally(Throwable error) {
        end(Objects.requireNonNull(error));
    }

    private void end(Throwable error) {
        List<Delivery<T>> last;
        turn.lock();
        try {
            last = deliveries;
            deliveries = new ArrayList<>();
            failure = isClosed ? failure : error;
            isClosed = true;
        } finally {
            turn.unlock();
        }
        for (Delivery<T> delivery : last) {
            delivery.end(error);
        }
    }

    public boolean isClosed() {
        return isClosed;
    }

    public Throwable getClosedException() {
        return failure;
    }

    public Executor getExecutor() {
        return executor;
    }

    public int getMaxBufferCapacity() {
        return capacity;
    }

    public boolean hasSubscribers() {
        return !current().isEmpty();
    }

    public int getNumberOfSubscribers() {
        return current().size();
    }

    public List<Flow.Subscriber<? super T>> getSubscribers() {
        List<Flow.Subscriber<? super T>> subscribers = new ArrayList<>();
        for (Delivery<T> delivery : current()) {
            subscribers.add(delivery.subscriber);
        }
        return subscribers;
    }

    public boolean isSubscribed(Flow.Subscriber<? super T> subscriber) {
        return getSubscribers().contains(Objects.requireNonNull(subscriber));
    }

    public long estimateMinimumDemand() {
        List<Delivery<T>> current = current();
        long least = current.isEmpty() ? 0 : Long.MAX_VALUE;
        for (Delivery<T> delivery : current) {
            least = Math.min(least, delivery.spareDemand());
        }
        return least;
    }

    public int estimateMaximumLag() {
        int most = 0;
        for (Delivery<T> delivery : deliveries) {
            most = Math.max(most, delivery.lag());
        }
        return most;
    }

    public CompletableFuture<Void> consume(Consumer<? super T> consumer) {
        Objects.requireNonNull(consumer);
        CompletableFuture<Void> done = new CompletableFuture<>();
        subscribe(new Flow.Subscriber<T>() {
            public void onSubscribe(Flow.Subscription subscription) {
                done.whenComplete((nothing, thrown) -> subscription.cancel());
                subscription.request(Long.MAX_VALUE);
            }

            public void onNext(T item) {
                try {
                    consumer.accept(item);
                } catch (Throwable thrown) {
                    done.completeExceptionally(thrown);
                }
            }

            public void onError(Throwable thrown) {
                done.completeExceptionally(thrown);
            }

            public void onComplete() {
                done.complete(null);
            }
        });
        return done;
    }
}
