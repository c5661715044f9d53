package java.util;

/**
 * Any sorted set seen from its other end, or a range of that view. It keeps the bounds itself, since a plain sorted set
 * has no range that leaves out its low end or takes in its high one.
 */
final class ReversedSortedSet<E> extends AbstractSet<E> implements SortedSet<E> {
    /** Stands for a missing bound or element, since null may be an element. */
    private static final Object NONE = new Object();

    private final SortedSet<E> set;
    private final Comparator<? super E> order;
    private final Object from;
    private final Object to;

    ReversedSortedSet(SortedSet<E> set) {
        this(set, NONE, NONE);
    }

    private ReversedSortedSet(SortedSet<E> set, Object from, Object to) {
        this.set = set;
        this.from = from;
        this.to = to;
        order = Collections.reverseOrder(set.comparator());
    }

    @SuppressWarnings("unchecked")
    private static <E> E cast(Object element) {
        return (E) element;
    }

    private int compare(Object a, Object b) {
        return order.compare(cast(a), cast(b));
    }

    boolean isWhole() {
        return from == NONE && to == NONE;
    }

    boolean covers(Object element) {
        return (from == NONE || compare(element, from) >= 0) && (to == NONE || compare(element, to) < 0);
    }

    <T> T requireCovered(T element) {
        if (!covers(element)) {
            throw new IllegalArgumentException("key out of range");
        }
        return element;
    }

    private Object lastOf(SortedSet<E> part) {
        // The iterator answers at once, where isEmpty may count the whole range.
        Object last = part.iterator().hasNext() ? part.last() : NONE;
        return last != NONE && covers(last) ? last : NONE;
    }

    private Object after(Object element) {
        return lastOf(set.headSet(cast(element)));
    }

    private Object start() {
        return from == NONE ? lastOf(set) : !set.contains(from) ? after(from)
                : covers(from) ? set.tailSet(cast(from)).first() : NONE;
    }

    private E found(Object element) {
        if (element == NONE) {
            throw new NoSuchElementException();
        }
        return cast(element);
    }

    public E first() {
        return found(start());
    }

    public E last() {
        for (E element : to == NONE ? set : set.tailSet(cast(to))) {
            if (to == NONE || compare(element, to) < 0) {
                return found(covers(element) ? element : NONE);
            }
        }
        throw new NoSuchElementException();
    }

    public Comparator<? super E> comparator() {
        return order;
    }

    public boolean isEmpty() {
        return start() == NONE;
    }

    public int size() {
        if (isWhole()) {
            return set.size();
        }
        int count = 0;
        for (Object element = start(); element != NONE; element = after(element)) {
            count++;
        }
        return count;
    }

    public boolean contains(Object element) {
        return covers(element) && set.contains(element);
    }

    public boolean add(E element) {
        return set.add(requireCovered(element));
    }

    public boolean remove(Object element) {
        return covers(element) && set.remove(element);
    }

    public Iterator<E> iterator() {
        return new Iterator<E>() {
            private Object next = start();
            private Object last = NONE;

            public boolean hasNext() {
                return next != NONE;
            }

            public E next() {
                last = found(next);
                next = after(last);
                return cast(last);
            }

            public void remove() {
                if (last == NONE) {
                    throw new IllegalStateException();
                }
                set.remove(last);
                last = NONE;
            }
        };
    }

    public ReversedSortedSet<E> subSet(E start, E end) {
        if (compare(start, end) > 0) {
            throw new IllegalArgumentException("fromKey > toKey");
        }
        return new ReversedSortedSet<>(set, bound(start), bound(end));
    }

    public ReversedSortedSet<E> headSet(E end) {
        return new ReversedSortedSet<>(set, from, bound(end));
    }

    public ReversedSortedSet<E> tailSet(E start) {
        return new ReversedSortedSet<>(set, bound(start), to);
    }

    private E bound(E element) {
        // Without an end to compare with, this still has the order refuse what it cannot compare.
        return compare(element, to == NONE ? element : to) == 0 ? element : requireCovered(element);
    }

    public SortedSet<E> reversed() {
        return isWhole() ? set : new ReversedSortedSet<>(this);
    }
}
