package java.util;

import java.io.Serializable;

/** A list of fixed size that reads and writes an array. */
class ArrayView<E> extends AbstractList<E> implements RandomAccess, Serializable {
    final E[] elements;

    ArrayView(E[] elements) {
        this.elements = elements;
    }

    public int size() {
        return elements.length;
    }

    public E get(int index) {
        return elements[index];
    }

    public E set(int index, E element) {
        E old = elements[index];
        elements[index] = element;
        return old;
    }

    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    public int indexOf(Object element) {
        return ObjectArrays.find(elements, 0, elements.length, element);
    }

    public Object[] toArray() {
        return ObjectArrays.resized(elements, elements.length, elements.length);
    }

    public void sort(Comparator<? super E> order) {
        Arrays.sort(elements, order);
    }

    public Spliterator<E> spliterator() {
        return new ArrayCursor<E>(elements, 0, elements.length, Spliterator.ORDERED);
    }

    public Iterator<E> iterator() {
        return new Iterator<E>() {
            private final E[] array = elements;
            private int next;

            public boolean hasNext() {
                return next < array.length;
            }

            public E next() {
                if (next >= array.length) {
                    throw new NoSuchElementException();
                }
                return array[next++];
            }
        };
    }
}
