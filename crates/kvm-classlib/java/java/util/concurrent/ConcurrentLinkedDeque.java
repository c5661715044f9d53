package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.Objects;

/** A queue with two ends and no bounds that threads may share. */
public class ConcurrentLinkedDeque<E> extends ChangingQueue<E> implements Deque<E>, Serializable {
    private final Chain<E> chain = new Chain<>();

    public ConcurrentLinkedDeque() {}

    public ConcurrentLinkedDeque(Collection<? extends E> source) {
        for (E element : source) {
            chain.add(element, false, Integer.MAX_VALUE);
        }
    }

    public boolean offer(E element) {
        return offerLast(element);
    }

    public E poll() {
        return pollFirst();
    }

    public E peek() {
        return peekFirst();
    }

    @Override
    public boolean remove(Object element) {
        return removeFirstOccurrence(element);
    }

    public int size() {
        return chain.size();
    }

    public Iterator<E> iterator() {
        return chain.iterator(true);
    }

    public boolean offerFirst(E element) {
        return chain.add(element, true, Integer.MAX_VALUE);
    }

    public void addFirst(E element) {
        offerFirst(element);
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
        return chain.remove(Objects.requireNonNull(element), true);
    }

    public boolean offerLast(E element) {
        return chain.add(element, false, Integer.MAX_VALUE);
    }

    public void addLast(E element) {
        offerLast(element);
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
        return chain.remove(Objects.requireNonNull(element), false);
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
