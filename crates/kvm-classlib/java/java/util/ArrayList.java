package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A list in a growable array. */
@SuppressWarnings("unchecked")
public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private static final int FIRST_CAPACITY = 8;
    private static final Object[] EMPTY = {};
    Object[] elements;
    int size;

    public ArrayList() {
        elements = EMPTY;
    }

    public ArrayList(int capacity) {
        elements = new Object[Checks.capacity(capacity)];
    }

    public ArrayList(Collection<? extends E> source) {
        elements = ObjectArrays.snapshot(source);
        size = elements.length;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public E get(int index) {
        if (index < 0 || index >= size) {
            throw Checks.outOfBounds(index, size);
        }
        return (E) elements[index];
    }

    public E set(int index, E element) {
        if (index < 0 || index >= size) {
            throw Checks.outOfBounds(index, size);
        }
        Object[] array = elements;
        E old = (E) array[index];
        array[index] = element;
        return old;
    }

    public boolean add(E element) {
        int count = size;
        Object[] array = elements;
        if (count == array.length) {
            array = grow(count + 1);
        }
        array[count] = element;
        size = count + 1;
        modCount++;
        return true;
    }

    private Object[] grow(int needed) {
        int length = elements.length;
        elements = ObjectArrays.resized(
                elements, size, Checks.grownLength(needed, length == 0 ? FIRST_CAPACITY : length + (length >> 1) + 1));
        return elements;
    }

    public void ensureCapacity(int capacity) {
        if (capacity > elements.length) {
            modCount++;
            grow(capacity);
        }
    }

    public void trimToSize() {
        modCount++;
        elements = ObjectArrays.resized(elements, size, size);
    }

    public void add(int index, E element) {
        Checks.position(index, size);
        openGap(index, 1);
        elements[index] = element;
    }

    private void openGap(int index, int length) {
        modCount++;
        if (length > elements.length - size) {
            grow(size + length);
        }
        System.arraycopy(elements, index, elements, index + length, size - index);
        size += length;
    }

    public boolean addAll(Collection<? extends E> other) {
        Object[] added = other.toArray();
        return insert(size, added);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Checks.position(index, size);
        return insert(index, other.toArray());
    }

    private boolean insert(int index, Object[] added) {
        openGap(index, added.length);
        System.arraycopy(added, 0, elements, index, added.length);
        return added.length != 0;
    }

    public E remove(int index) {
        if (index < 0 || index >= size) {
            throw Checks.outOfBounds(index, size);
        }
        return delete(index);
    }

    private E delete(int index) {
        Object[] array = elements;
        E old = (E) array[index];
        int last = --size;
        if (index < last) {
            System.arraycopy(array, index + 1, array, index, last - index);
        }
        array[last] = null;
        modCount++;
        return old;
    }

    public boolean remove(Object element) {
        int index = ObjectArrays.find(elements, 0, size, element);
        if (index >= 0) {
            delete(index);
        }
        return index >= 0;
    }

    public void clear() {
        truncate(0);
    }

    private void truncate(int newSize) {
        Object[] array = elements;
        for (int i = size - 1; i >= newSize; i--) {
            array[i] = null;
        }
        size = newSize;
        modCount++;
    }

    protected void removeRange(int from, int to) {
        if (from > to) {
            throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
        }
        System.arraycopy(elements, to, elements, from, size - to);
        truncate(size - (to - from));
    }

    public boolean removeIf(Predicate<? super E> filter) {
        int expected = modCount;
        boolean[] doomed = ObjectArrays.select(elements, size, filter);
        checkUnchanged(expected);
        if (doomed != null) {
            truncate(ObjectArrays.compact(elements, doomed));
        }
        return doomed != null;
    }

    boolean removeByMembership(Collection<?> other, boolean member) {
        return removeIf(element -> other.contains(element) == member);
    }

    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    public int indexOf(Object element) {
        return ObjectArrays.find(elements, 0, size, element);
    }

    public int lastIndexOf(Object element) {
        return ObjectArrays.findLast(elements, size - 1, element);
    }

    public Object[] toArray() {
        return ObjectArrays.resized(elements, size, size);
    }

    public <T> T[] toArray(T[] array) {
        return copyOut(elements, size, array);
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        Object[] array = elements;
        for (int i = 0, end = size; i < end; i++) {
            action.accept((E) array[i]);
            if (modCount != expected) {
                throw new ConcurrentModificationException();
            }
        }
    }

    public void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        int expected = modCount;
        Object[] array = elements;
        for (int i = 0, end = size; i < end; i++) {
            array[i] = operator.apply((E) array[i]);
            if (modCount != expected) {
                throw new ConcurrentModificationException();
            }
        }
        modCount++;
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        MergeSort.sort(elements, 0, size, order);
        checkUnchanged(expected);
        modCount++;
    }

    public Object clone() {
        try {
            ArrayList<E> copy = (ArrayList<E>) super.clone();
            copy.elements = ObjectArrays.resized(elements, size, size);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public int hashCode() {
        Object[] array = elements;
        int hash = 1;
        for (int i = 0, end = size; i < end; i++) {
            Object element = array[i];
            hash = 31 * hash + (element == null ? 0 : element.hashCode());
        }
        return hash;
    }

    public boolean equals(Object other) {
        if (other == null || other.getClass() != ArrayList.class) {
            return super.equals(other);
        }
        ArrayList<?> list = (ArrayList<?>) other;
        return Arrays.equals(elements, 0, size, list.elements, 0, list.size);
    }

    public Iterator<E> iterator() {
        return new Walk(0);
    }

    public ListIterator<E> listIterator(int index) {
        Checks.position(index, size);
        return new Walk(index);
    }

    public Spliterator<E> spliterator() {
        return new ArrayCursor<E>(this);
    }

    final class Walk extends IndexIterator<E> {
        Walk(int next) {
            super(ArrayList.this, next);
        }

        public boolean hasNext() {
            return next != size;
        }

        public E next() {
            ArrayList<E> list = ArrayList.this;
            int index = next;
            if (list.modCount != expectedModCount) {
                throw new ConcurrentModificationException();
            }
            if (index >= list.size) {
                throw new NoSuchElementException();
            }
            last = index;
            next = index + 1;
            return (E) list.elements[index];
        }
    }
}
