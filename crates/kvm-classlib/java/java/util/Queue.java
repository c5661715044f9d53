package java.util;

/** A collection that hands out its elements in some order, starting from its head. */
public interface Queue<E> extends Collection<E> {
    boolean add(E element);

    boolean offer(E element);

    E remove();

    E poll();

    E element();

    E peek();
}
