package java.util.concurrent;

import java.kvm.Parking;
import java.kvm.Turnstile;
import java.util.ArrayDeque;

/** The items that a {@link SubmissionPublisher} holds for one subscriber. Its monitor guards the fields. */
final class Delivery<T> implements Flow.Subscription {
    final Flow.Subscriber<? super T> subscriber;
    private final SubmissionPublisher<T> publisher;
    private final ArrayDeque<T> items = new ArrayDeque<>(1);
    private final Turnstile awaitingRoom = new RelievedTurnstile();
    private long demand;
    private boolean hasBegun;
    /** A task has been given to the executor, and will look for more work before it ends. */
    private boolean hasTask;
    private boolean isComplete;
    private Throwable failure;
    private volatile boolean isOver;

    private interface Task extends Runnable, CompletableFuture.AsynchronousCompletionTask {}

    Delivery(SubmissionPublisher<T> publisher, Flow.Subscriber<? super T> subscriber) {
        this.publisher = publisher;
        this.subscriber = subscriber;
    }

    boolean isOver() {
        return isOver;
    }

    synchronized int lag() {
        return items.size();
    }

    synchronized long spareDemand() {
        return demand - items.size();
    }

    private synchronized boolean hasRoom() {
        return isOver || items.size() < publisher.capacity;
    }

    /** Gives the lag with the item, or zero if there is no room for it, or -1 if the subscription is over. */
    int offer(T item) {
        int lag;
        synchronized (this) {
            if (isOver || !hasRoom()) {
                return isOver ? -1 : 0;
            }
            items.add(item);
            lag = items.size();
        }
        startTask();
        return lag;
    }

    /** It leaves an interrupt pending, which ends only a wait that has a timeout. */
    void awaitRoom(long nanos) {
        try {
            if (nanos == Parking.FOR_EVER) {
                awaitingRoom.passUninterruptibly(this::hasRoom);
            } else {
                awaitingRoom.pass(this::hasRoom, nanos);
            }
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
        }
    }

    public void request(long count) {
        if (count <= 0) {
            end(new IllegalArgumentException("non-positive subscription request"));
            return;
        }
        synchronized (this) {
            demand = demand + count < 0 ? Long.MAX_VALUE : demand + count;
        }
        startTask();
    }

    public synchronized void cancel() {
        isOver = true;
        items.clear();
        awaitingRoom.wake();
    }

    /** The subscriber hears of a failure before any more items, and of completion after them all. */
    void end(Throwable thrown) {
        synchronized (this) {
            isComplete = true;
            failure = failure != null ? failure : thrown;
        }
        startTask();
    }

    private boolean hasWork() {
        return !isOver && (!hasBegun || failure != null || (items.isEmpty() ? isComplete : demand > 0));
    }

    void startTask() {
        synchronized (this) {
            if (hasTask || !hasWork()) {
                return;
            }
            hasTask = true;
        }
        try {
            publisher.executor.execute((Task) () -> {
                while (deliverNext()) {}
            });
        } catch (RuntimeException | Error refused) {
            cancel();
            throw refused;
        }
    }

    private boolean deliverNext() {
        boolean begins;
        T item = null;
        synchronized (this) {
            if (!(hasTask = hasWork())) {
                return false;
            }
            begins = !hasBegun;
            hasBegun = true;
            if (!begins && failure == null && (item = items.poll()) != null) {
                demand--;
                awaitingRoom.wake();
            }
        }
        try {
            if (begins) {
                subscriber.onSubscribe(this);
            } else if (item != null) {
                subscriber.onNext(item);
            } else {
                finish(failure);
            }
        } catch (Throwable thrown) {
            fail(thrown, item != null);
        }
        return true;
    }

    private void fail(Throwable thrown, boolean wasInOnNext) {
        try {
            if (wasInOnNext && publisher.handler != null) {
                publisher.handler.accept(subscriber, thrown);
            }
        } catch (Throwable ignored) {
            // The subscriber still hears of its own failure.
        }
        finish(thrown);
    }

    private void finish(Throwable thrown) {
        synchronized (this) {
            if (isOver) {
                return;
            }
            cancel();
        }
        try {
            if (thrown == null) {
                subscriber.onComplete();
            } else {
                subscriber.onError(thrown);
            }
        } catch (Throwable ignored) {
            // There is nobody left to tell.
        }
    }
}
