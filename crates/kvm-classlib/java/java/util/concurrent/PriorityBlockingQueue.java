package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.PriorityQueue;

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
        PriorityQueue<? extends E> other = ((PriorityBlockingQueue<? extends E>) source).heap();
        synchronized (other) {
            return new PriorityQueue<>(other);
        }
    }

    public Comparator<? super E> comparator() {
        return heap().comparator();
    }

    private PriorityQueue<E> heap() {
        return (PriorityQueue<E>) heap;
    }
}
