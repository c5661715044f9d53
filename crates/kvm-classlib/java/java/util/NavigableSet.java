package java.util;

/** A sorted set that finds the nearest element to any value. */
public interface NavigableSet<E> extends SortedSet<E> {
    E lower(E element);

    E floor(E element);

    E ceiling(E element);

    E higher(E element);

    E pollFirst();

    E pollLast();

    NavigableSet<E> descendingSet();

    Iterator<E> descendingIterator();

    NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive);

    NavigableSet<E> headSet(E to, boolean inclusive);

    NavigableSet<E> tailSet(E from, boolean inclusive);

    default NavigableSet<E> reversed() {
        return descendingSet();
    }

    default E removeFirst() {
        Checks.notEmpty(this);
        return pollFirst();
    }

    default E removeLast() {
        Checks.notEmpty(this);
        return pollLast();
    }
}
