package java.util;

import java.util.function.Predicate;

/** A deque seen from its other end. */
final class ReversedDeque<E> extends AbstractQueue<E> implements Deque<E> {
    private final Deque<E> deque;

    ReversedDeque(Deque<E> deque) {
        this.deque = deque;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return deque.removeIf(filter);
    }

    public boolean removeAll(Collection<?> other) {
        return deque.removeAll(other);
    }

    public boolean retainAll(Collection<?> other) {
        return deque.retainAll(other);
    }

    public int size() {
        return deque.size();
    }

    public void clear() {
        deque.clear();
    }

    public Deque<E> reversed() {
        return deque;
    }

    public Iterator<E> iterator() {
        return deque.descendingIterator();
    }

    public Iterator<E> descendingIterator() {
        return deque.iterator();
    }

    public boolean offer(E element) {
        return deque.offerFirst(element);
    }

    public E poll() {
        return deque.pollLast();
    }

    public E peek() {
        return deque.peekLast();
    }

    public void push(E element) {
        deque.addLast(element);
    }

    public E pop() {
        return deque.removeLast();
    }

    public void addFirst(E element) {
        deque.addLast(element);
    }

    public boolean offerFirst(E element) {
        return deque.offerLast(element);
    }

    public E removeFirst() {
        return deque.removeLast();
    }

    public E pollFirst() {
        return deque.pollLast();
    }

    public E getFirst() {
        return deque.getLast();
    }

    public E peekFirst() {
        return deque.peekLast();
    }

    public boolean removeFirstOccurrence(Object element) {
        return deque.removeLastOccurrence(element);
    }

    public void addLast(E element) {
        deque.addFirst(element);
    }

    public boolean offerLast(E element) {
        return deque.offerFirst(element);
    }

    public E removeLast() {
        return deque.removeFirst();
    }

    public E pollLast() {
        return deque.pollFirst();
    }

    public E getLast() {
        return deque.getFirst();
    }

    public E peekLast() {
        return deque.peekFirst();
    }

    public boolean removeLastOccurrence(Object element) {
        return deque.removeFirstOccurrence(element);
    }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED);
    }
}
