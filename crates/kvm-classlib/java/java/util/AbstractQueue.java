package java.util;

/** A queue built on {@link #offer}, {@link #poll} and {@link #peek}. */
public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public boolean add(E element) {
        if (!offer(element)) {
            throw new IllegalStateException("Queue full");
        }
        return true;
    }

    public E remove() {
        return Checks.found(poll());
    }

    public E element() {
        return Checks.found(peek());
    }

    public void clear() {
        E head = poll();
        while (head != null) {
            head = poll();
        }
    }

    public boolean addAll(Collection<? extends E> other) {
        if (other == this) {
            throw new IllegalArgumentException();
        }
        return super.addAll(other);
    }
}
