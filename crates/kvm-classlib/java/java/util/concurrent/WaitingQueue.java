package java.util.concurrent;

import java.kvm.Parking;
import java.kvm.Turnstile;
import java.util.Collection;
import java.util.Objects;
import java.util.Queue;

/** A queue with a line of threads that wait for elements. A subclass wakes the line when it gets one. */
abstract class WaitingQueue<E> extends ChangingQueue<E> implements BlockingQueue<E> {
    final Turnstile takers = new RelievedTurnstile();

    /** Null if there is none to be had. */
    abstract E removeNow(boolean atFront);

    /** For how long {@link #removeNow} will give nothing, unless the line is woken. */
    long delay() {
        return Parking.FOR_EVER;
    }

    boolean isFair() {
        return false;
    }

    @SuppressWarnings("unchecked")
    final E removeWithin(boolean atFront, long nanos) throws InterruptedException {
        Turnstile.checkInterrupt();
        E element = isFair() && takers.isLocked() ? null : removeNow(atFront);
        if (element != null) {
            return element;
        }
        Object[] taken = {null};
        takers.passAfterDelays(() -> (taken[0] = removeNow(atFront)) != null ? 0 : delay(), nanos);
        return (E) taken[0];
    }

    public E poll() {
        return removeNow(true);
    }

    public E poll(long time, TimeUnit unit) throws InterruptedException {
        return removeWithin(true, unit.toNanos(time));
    }

    public E take() throws InterruptedException {
        return removeWithin(true, Parking.FOR_EVER);
    }

    public int drainTo(Collection<? super E> target) {
        return drainTo(target, Integer.MAX_VALUE);
    }

    public int drainTo(Collection<? super E> target, int most) {
        return drain(this, target, Math.min(most, size()));
    }

    static <E> int drain(Queue<E> queue, Collection<? super E> target, int most) {
        if (Objects.requireNonNull(target) == queue) {
            throw new IllegalArgumentException();
        }
        int count = 0;
        for (E element; count < most && (element = queue.poll()) != null; count++) {
            target.add(element);
        }
        return count;
    }
}
