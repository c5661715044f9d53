package java.util;

import java.util.function.Predicate;

/** A list seen from its other end. */
class ReversedList<E> extends AbstractList<E> {
    private final List<E> list;

    ReversedList(List<E> list) {
        this.list = list;
    }

    static <E> List<E> of(List<E> list) {
        return list instanceof RandomAccess ? new Indexed<>(list) : new ReversedList<>(list);
    }

    private int mirror(int index) {
        return list.size() - 1 - Objects.checkIndex(index, list.size());
    }

    private int mirrorPosition(int index) {
        Checks.position(index, list.size());
        return list.size() - index;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return list.removeIf(filter);
    }

    public boolean removeAll(Collection<?> other) {
        return list.removeAll(other);
    }

    public boolean retainAll(Collection<?> other) {
        return list.retainAll(other);
    }

    public int size() {
        return list.size();
    }

    public E get(int index) {
        return list.get(mirror(index));
    }

    public E set(int index, E element) {
        return list.set(mirror(index), element);
    }

    public void add(int index, E element) {
        list.add(mirrorPosition(index), element);
    }

    public boolean addAll(Collection<? extends E> other) {
        return addAll(size(), other);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        return list.addAll(mirrorPosition(index), new ArrayList<E>(other).reversed());
    }

    public E remove(int index) {
        return list.remove(mirror(index));
    }

    public void clear() {
        list.clear();
    }

    public List<E> reversed() {
        return list;
    }

    public List<E> subList(int from, int to) {
        int size = size();
        Objects.checkFromToIndex(from, to, size);
        return of(list.subList(size - to, size - from));
    }

    public Iterator<E> iterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        ListIterator<E> inner = list.listIterator(mirrorPosition(index));
        return new ListIterator<E>() {
            /** False after {@code add}, which steps {@code inner} back over the new element. */
            private boolean editable;

            public boolean hasNext() {
                return inner.hasPrevious();
            }

            public boolean hasPrevious() {
                return inner.hasNext();
            }

            public int nextIndex() {
                return size() - inner.nextIndex();
            }

            public int previousIndex() {
                return nextIndex() - 1;
            }

            public E next() {
                E element = inner.previous();
                editable = true;
                return element;
            }

            public E previous() {
                E element = inner.next();
                editable = true;
                return element;
            }

            public void add(E element) {
                inner.add(element);
                inner.previous();
                editable = false;
            }

            public void remove() {
                editor().remove();
            }

            public void set(E element) {
                editor().set(element);
            }

            private ListIterator<E> editor() {
                if (!editable) {
                    throw new IllegalStateException();
                }
                return inner;
            }
        };
    }

    private static final class Indexed<E> extends ReversedList<E> implements RandomAccess {
        Indexed(List<E> list) {
            super(list);
        }
    }
}
