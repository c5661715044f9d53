package java.util.concurrent;

import java.kvm.Parking;
import java.kvm.Turnstile;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;

/** A blocking queue that keeps its elements in order of arrival, and has a line of threads that wait for room. */
abstract class BoundedQueue<E> extends WaitingQueue<E> {
    private final int capacity;
    private final Turnstile putters = new RelievedTurnstile();
    final Chain<E> chain = new Chain<E>() {
        @Override
        void shrank() {
            putters.wake();
        }
    };

    BoundedQueue(int capacity, Collection<? extends E> source) {
        if (capacity <= 0) {
            throw new IllegalArgumentException();
        }
        this.capacity = capacity;
        for (E element : source) {
            if (!chain.add(element, false, capacity)) {
                throw new IllegalArgumentException();
            }
        }
    }

    final boolean addNow(E element, boolean atFront) {
        boolean hasRoom = chain.add(element, atFront, capacity);
        if (hasRoom) {
            takers.wake();
        }
        return hasRoom;
    }

    final boolean addWithin(E element, boolean atFront, long nanos) throws InterruptedException {
        Objects.requireNonNull(element);
        Turnstile.checkInterrupt();
        return !(isFair() && putters.isLocked()) && addNow(element, atFront)
                || putters.pass(() -> addNow(element, atFront), nanos);
    }

    @Override
    final E removeNow(boolean atFront) {
        return chain.poll(atFront);
    }

    public boolean offer(E element) {
        return addNow(element, false);
    }

    public boolean offer(E element, long time, TimeUnit unit) throws InterruptedException {
        return addWithin(element, false, unit.toNanos(time));
    }

    public void put(E element) throws InterruptedException {
        addWithin(element, false, Parking.FOR_EVER);
    }

    public E peek() {
        return chain.peek(true);
    }

    @Override
    public boolean remove(Object element) {
        return chain.remove(element, true);
    }

    @Override
    public void clear() {
        synchronized (chain) {
            while (chain.poll(true) != null) {}
        }
    }

    public int size() {
        return chain.size();
    }

    public int remainingCapacity() {
        return capacity - chain.size();
    }

    public Iterator<E> iterator() {
        return chain.iterator(true);
    }
}
