package java.util;

/** What {@link List#of} returns, or a view of that. It refuses null, even as something to look for. */
class NullFreeList<E> extends ReadOnly.IndexedList<E> {
    NullFreeList(List<E> list) {
        super(list);
    }

    public List<E> subList(int from, int to) {
        return new NullFreeList<>(list.subList(from, to));
    }

    public List<E> reversed() {
        return new NullFreeList<>(list.reversed());
    }

    public boolean containsAll(Collection<?> other) {
        return AbstractCollection.holdsAll(this, other);
    }

    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    public int indexOf(Object element) {
        return list.indexOf(Objects.requireNonNull(element));
    }

    public int lastIndexOf(Object element) {
        return list.lastIndexOf(Objects.requireNonNull(element));
    }
}
