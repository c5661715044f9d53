package java.util.concurrent;

import java.io.Serializable;
import java.kvm.Parking;
import java.util.AbstractQueue;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.Objects;

/** A queue that holds nothing: each element goes straight from one thread to another. */
public class SynchronousQueue<E> extends AbstractQueue<E> implements BlockingQueue<E>, Serializable {
    private final Meeting meeting;

    public SynchronousQueue() {
        this(false);
    }

    public SynchronousQueue(boolean fair) {
        meeting = new Meeting(fair);
    }

    public void put(E element) throws InterruptedException {
        meeting.swap(Objects.requireNonNull(element), true, Parking.FOR_EVER);
    }

    public boolean offer(E element, long time, TimeUnit unit) throws InterruptedException {
        return meeting.swap(Objects.requireNonNull(element), true, unit.toNanos(time)) != Meeting.NOBODY;
    }

    public boolean offer(E element) {
        return meeting.swapNow(Objects.requireNonNull(element), true) != Meeting.NOBODY;
    }

    @SuppressWarnings("unchecked")
    private E elementOf(Object received) {
        return received == Meeting.NOBODY ? null : (E) received;
    }

    public E take() throws InterruptedException {
        return elementOf(meeting.swap(null, true, Parking.FOR_EVER));
    }

    public E poll(long time, TimeUnit unit) throws InterruptedException {
        return elementOf(meeting.swap(null, true, unit.toNanos(time)));
    }

    public E poll() {
        return elementOf(meeting.swapNow(null, true));
    }

    public E peek() {
        return null;
    }

    public int size() {
        return 0;
    }

    public int remainingCapacity() {
        return 0;
    }

    @Override
    public void clear() {}

    public Iterator<E> iterator() {
        return Collections.emptyIterator();
    }

    public int drainTo(Collection<? super E> target) {
        return drainTo(target, Integer.MAX_VALUE);
    }

    public int drainTo(Collection<? super E> target, int most) {
        return WaitingQueue.drain(this, target, most);
    }
}
