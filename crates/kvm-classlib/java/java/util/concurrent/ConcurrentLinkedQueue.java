package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Iterator;
import java.util.Queue;

/** A queue without bounds that threads may share. */
public class ConcurrentLinkedQueue<E> extends ChangingQueue<E> implements Queue<E>, Serializable {
    private final Chain<E> chain = new Chain<>();

    public ConcurrentLinkedQueue() {}

    public ConcurrentLinkedQueue(Collection<? extends E> source) {
        for (E element : source) {
            chain.add(element, false, Integer.MAX_VALUE);
        }
    }

    public boolean offer(E element) {
        return chain.add(element, false, Integer.MAX_VALUE);
    }

    public E poll() {
        return chain.poll(true);
    }

    public E peek() {
        return chain.peek(true);
    }

    @Override
    public boolean remove(Object element) {
        return chain.remove(element, true);
    }

    public int size() {
        return chain.size();
    }

    public Iterator<E> iterator() {
        return chain.iterator(true);
    }
}
