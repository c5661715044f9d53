package java.util.concurrent;

import java.kvm.Turnstile;
import java.util.ArrayDeque;
import java.util.function.Supplier;

/** The outcome of a {@link CompletableFuture}, and those who wait for it. Its monitor guards changes. */
final class Promise<T> {
    volatile boolean isSettled;
    volatile T value;
    volatile Throwable failure;
    /**
     * What is to be done once it is settled, or null. Each gives the promise that it has recorded an outcome for, or
     * null, and leaves that one's followers to its caller. So a long chain needs no deep stack.
     */
    private ArrayDeque<Supplier<Promise<?>>> followers;
    private Turnstile waiters;

    static CompletionException wrap(Throwable failure) {
        return failure instanceof CompletionException ? (CompletionException) failure : new CompletionException(failure);
    }

    /** Gives null if it has an outcome already. The caller must pass the result to {@link #announce}. */
    synchronized Promise<T> record(T result, Throwable thrown) {
        if (isSettled) {
            return null;
        }
        value = result;
        failure = thrown;
        isSettled = true;
        if (waiters != null) {
            waiters.wake();
        }
        return this;
    }

    /** The same, with the outcome of an earlier step. */
    Promise<T> relay(Promise<? extends T> source) {
        Throwable thrown = source.failure;
        return record(source.value, thrown == null ? null : wrap(thrown));
    }

    boolean settle(T result, Throwable thrown) {
        Promise<T> settled = record(result, thrown);
        announce(settled);
        return settled != null;
    }

    void overwrite(T result, Throwable thrown) {
        synchronized (this) {
            value = result;
            failure = thrown;
            record(result, thrown);
        }
        announce(this);
    }

    /** Runs its followers, the latest first, and theirs. */
    static void announce(Promise<?> settled) {
        ArrayDeque<Supplier<Promise<?>>> due = settled == null ? null : settled.takeFollowers();
        while (due != null && !due.isEmpty()) {
            Promise<?> next = due.removeLast().get();
            ArrayDeque<Supplier<Promise<?>>> more = next == null ? null : next.takeFollowers();
            while (more != null && !more.isEmpty()) {
                due.addLast(more.removeLast());
            }
        }
    }

    private synchronized ArrayDeque<Supplier<Promise<?>>> takeFollowers() {
        ArrayDeque<Supplier<Promise<?>>> taken = followers;
        followers = null;
        return taken;
    }

    void follow(Supplier<Promise<?>> follower) {
        synchronized (this) {
            if (!isSettled) {
                followers = followers != null ? followers : new ArrayDeque<>(1);
                followers.add(follower);
                return;
            }
        }
        announce(follower.get());
    }

    synchronized void unfollow(Supplier<Promise<?>> follower) {
        if (followers != null) {
            followers.removeLastOccurrence(follower);
        }
    }

    synchronized int countFollowers() {
        return (followers == null ? 0 : followers.size()) + (waiters == null || isSettled ? 0 : waiters.threads().size());
    }

    private synchronized Turnstile waiters() {
        return waiters = waiters != null ? waiters : new RelievedTurnstile();
    }

    boolean await(long nanos) throws InterruptedException {
        return isSettled || waiters().pass(() -> isSettled, nanos);
    }

    void awaitUninterruptibly() {
        if (!isSettled) {
            waiters().passUninterruptibly(() -> isSettled);
        }
    }
}
