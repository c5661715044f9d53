package java.util;

/** A list built on {@link #listIterator(int)}. */
public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    protected AbstractSequentialList() {}

    public abstract ListIterator<E> listIterator(int index);

    public Iterator<E> iterator() {
        return listIterator();
    }

    private static <E> E nextAt(ListIterator<E> elements, int index) {
        try {
            return elements.next();
        } catch (NoSuchElementException pastTheEnd) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
    }

    public E get(int index) {
        return nextAt(listIterator(index), index);
    }

    public E set(int index, E element) {
        ListIterator<E> elements = listIterator(index);
        E old = nextAt(elements, index);
        elements.set(element);
        return old;
    }

    public void add(int index, E element) {
        listIterator(index).add(element);
    }

    public E remove(int index) {
        ListIterator<E> elements = listIterator(index);
        E old = nextAt(elements, index);
        elements.remove();
        return old;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        ListIterator<E> elements = listIterator(index);
        boolean changed = false;
        for (E element : other) {
            elements.add(element);
            changed = true;
        }
        return changed;
    }
}
