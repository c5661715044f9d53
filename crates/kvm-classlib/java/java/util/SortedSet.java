package java.util;

/** A set kept in ascending order. */
public interface SortedSet<E> extends Set<E>, SequencedSet<E> {
    Comparator<? super E> comparator();

    SortedSet<E> subSet(E from, E to);

    SortedSet<E> headSet(E to);

    SortedSet<E> tailSet(E from);

    E first();

    E last();

    default SortedSet<E> reversed() {
        return new ReversedSortedSet<>(this);
    }

    default E getFirst() {
        return first();
    }

    default E getLast() {
        return last();
    }

    default E removeFirst() {
        E first = first();
        remove(first);
        return first;
    }

    default E removeLast() {
        E last = last();
        remove(last);
        return last;
    }

    default Spliterator<E> spliterator() {
        return new CollectionCursor<E>(this, Spliterator.DISTINCT | Spliterator.SORTED | Spliterator.ORDERED);
    }
}
