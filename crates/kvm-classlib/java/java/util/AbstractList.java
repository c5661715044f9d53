package java.util;

/** A list built on access by index. */
public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    /** Counts structural changes, so that iterators and sublists can tell that they are stale. */
    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Checks.position(index, size());
        int next = index;
        for (E element : other) {
            add(next++, element);
        }
        return next != index;
    }

    public int indexOf(Object element) {
        ListIterator<E> elements = listIterator();
        return advancePast(elements, element) ? elements.previousIndex() : -1;
    }

    public int lastIndexOf(Object element) {
        for (ListIterator<E> elements = listIterator(size()); elements.hasPrevious();) {
            if (Objects.equals(element, elements.previous())) {
                return elements.nextIndex();
            }
        }
        return -1;
    }

    public void clear() {
        removeRange(0, size());
    }

    protected void removeRange(int from, int to) {
        ListIterator<E> elements = listIterator(from);
        for (int i = from; i < to; i++) {
            elements.next();
            elements.remove();
        }
    }

    public Iterator<E> iterator() {
        return new IndexIterator<>(this, 0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        Checks.position(index, size());
        return new IndexIterator<>(this, index);
    }

    public List<E> subList(int from, int to) {
        Checks.listRange(from, to, size());
        return SubList.of(this, null, from, to - from);
    }

    public boolean equals(Object other) {
        if (other == this) {
            return true;
        }
        if (!(other instanceof List)) {
            return false;
        }
        Iterator<?> theirs = ((List<?>) other).iterator();
        for (E element : this) {
            if (!theirs.hasNext() || !Objects.equals(element, theirs.next())) {
                return false;
            }
        }
        return !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E element : this) {
            hash = 31 * hash + (element == null ? 0 : element.hashCode());
        }
        return hash;
    }

    final void checkUnchanged(int expectedModCount) {
        if (modCount != expectedModCount) {
            throw new ConcurrentModificationException();
        }
    }
}
