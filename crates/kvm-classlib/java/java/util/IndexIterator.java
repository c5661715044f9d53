package java.util;

/** Iterates over any list by index. Array-backed lists override the two hot methods. */
class IndexIterator<E> implements ListIterator<E> {
    private final AbstractList<E> list;
    int next;
    /** The index of the element last returned, or -1 if there is none to set or remove. */
    int last = -1;
    int expectedModCount;

    IndexIterator(AbstractList<E> list, int next) {
        this.list = list;
        this.next = next;
        expectedModCount = list.modCount;
    }

    public boolean hasNext() {
        return next != list.size();
    }

    public boolean hasPrevious() {
        return next != 0;
    }

    public int nextIndex() {
        return next;
    }

    public int previousIndex() {
        return next - 1;
    }

    public E next() {
        E element = visit(next);
        next++;
        return element;
    }

    public E previous() {
        E element = visit(next - 1);
        next--;
        return element;
    }

    private E visit(int index) {
        list.checkUnchanged(expectedModCount);
        try {
            E element = list.get(index);
            last = index;
            return element;
        } catch (IndexOutOfBoundsException pastTheEnd) {
            throw new NoSuchElementException();
        }
    }

    public void remove() {
        checkEditable();
        list.remove(last);
        next = last;
        edited();
    }

    public void set(E element) {
        checkEditable();
        list.set(last, element);
        expectedModCount = list.modCount;
    }

    public void add(E element) {
        list.checkUnchanged(expectedModCount);
        list.add(next, element);
        next++;
        edited();
    }

    private void checkEditable() {
        if (last < 0) {
            throw new IllegalStateException();
        }
        list.checkUnchanged(expectedModCount);
    }

    private void edited() {
        last = -1;
        expectedModCount = list.modCount;
    }
}
