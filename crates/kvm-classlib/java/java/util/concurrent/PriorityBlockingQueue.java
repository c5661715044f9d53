package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.Predicate;

/** A blocking queue that gives its least element first. */
public class PriorityBlockingQueue<E> extends HeapQueue<E> implements BlockingQueue<E>, Serializable {
    public PriorityBlockingQueue() {
        super(new PriorityQueue<>());
    }

    public PriorityBlockingQueue(int capacity) {
        this(capacity, null);
    }

    public PriorityBlockingQueue(int capacity, Comparator<? super E> order) {
        super(new PriorityQueue<>(capacity, order));
    }

    public PriorityBlockingQueue(Collection<? extends E> source) {
        super(copy(source));
    }

    private static <E> PriorityQueue<E> copy(Collection<? extends E> source) {
        if (!(source instanceof PriorityBlockingQueue)) {
            return new PriorityQueue<>(source);
        }
        PriorityQueue<? extends E> other = ((PriorityBlockingQueue<? extends E>) source).heap;
        synchronized (other) {
            return new PriorityQueue<>(other);
        }
    }

    public Comparator<? super E> comparator() {
        return heap.comparator();
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        synchronized (heap) {
            return heap.removeIf(filter);
        }
    }

    @Override
    public boolean removeAll(Collection<?> others) {
        return removeIf(others::contains);
    }

    @Override
    public boolean retainAll(Collection<?> others) {
        return removeIf(Predicate.not(others::contains));
    }
}
