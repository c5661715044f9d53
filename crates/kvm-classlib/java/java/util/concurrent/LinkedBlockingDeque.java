package java.util.concurrent;

import java.io.Serializable;
import java.kvm.Parking;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;

/** A blocking queue with two ends, which may have a bound. */
public class LinkedBlockingDeque<E> extends BoundedQueue<E> implements BlockingDeque<E>, Serializable {
    public LinkedBlockingDeque() {
        this(Integer.MAX_VALUE);
    }

    public LinkedBlockingDeque(int capacity) {
        super(capacity, Collections.emptyList());
    }

    public LinkedBlockingDeque(Collection<? extends E> source) {
        super(Integer.MAX_VALUE, source);
    }

    private static void checkRoom(boolean hadRoom) {
        if (!hadRoom) {
            throw new IllegalStateException("Deque full");
        }
    }

    @Override
    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public boolean offerFirst(E element) {
        return addNow(element, true);
    }

    public void addFirst(E element) {
        checkRoom(offerFirst(element));
    }

    public E pollFirst() {
        return chain.poll(true);
    }

    public E removeFirst() {
        return Chain.present(pollFirst());
    }

    public E peekFirst() {
        return chain.peek(true);
    }

    public E getFirst() {
        return Chain.present(peekFirst());
    }

    public boolean removeFirstOccurrence(Object element) {
        return chain.remove(element, true);
    }

    public void putFirst(E element) throws InterruptedException {
        addWithin(element, true, Parking.FOR_EVER);
    }

    public boolean offerFirst(E element, long time, TimeUnit unit) throws InterruptedException {
        return addWithin(element, true, unit.toNanos(time));
    }

    public E takeFirst() throws InterruptedException {
        return removeWithin(true, Parking.FOR_EVER);
    }

    public E pollFirst(long time, TimeUnit unit) throws InterruptedException {
        return removeWithin(true, unit.toNanos(time));
    }

    public boolean offerLast(E element) {
        return addNow(element, false);
    }

    public void addLast(E element) {
        checkRoom(offerLast(element));
    }

    public E pollLast() {
        return chain.poll(false);
    }

    public E removeLast() {
        return Chain.present(pollLast());
    }

    public E peekLast() {
        return chain.peek(false);
    }

    public E getLast() {
        return Chain.present(peekLast());
    }

    public boolean removeLastOccurrence(Object element) {
        return chain.remove(element, false);
    }

    public void putLast(E element) throws InterruptedException {
        addWithin(element, false, Parking.FOR_EVER);
    }

    public boolean offerLast(E element, long time, TimeUnit unit) throws InterruptedException {
        return addWithin(element, false, unit.toNanos(time));
    }

    public E takeLast() throws InterruptedException {
        return removeWithin(false, Parking.FOR_EVER);
    }

    public E pollLast(long time, TimeUnit unit) throws InterruptedException {
        return removeWithin(false, unit.toNanos(time));
    }

    public void push(E element) {
        addFirst(element);
    }

    public E pop() {
        return removeFirst();
    }

    public Iterator<E> descendingIterator() {
        return chain.iterator(false);
    }
}
