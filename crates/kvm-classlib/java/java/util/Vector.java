package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A growable array whose methods are synchronized. */
@SuppressWarnings("unchecked")
public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    protected Object[] elementData;
    protected int elementCount;
    /** How much the array grows by; it doubles if this is not positive. */
    protected int capacityIncrement;

    public Vector() {
        elementData = new Object[10];
    }

    public Vector(int capacity) {
        this(capacity, 0);
    }

    public Vector(int capacity, int capacityIncrement) {
        elementData = new Object[Checks.capacity(capacity)];
        this.capacityIncrement = capacityIncrement;
    }

    public Vector(Collection<? extends E> source) {
        elementData = ObjectArrays.snapshot(source);
        elementCount = elementData.length;
    }

    public synchronized int size() {
        return elementCount;
    }

    public synchronized boolean isEmpty() {
        return elementCount == 0;
    }

    public synchronized int capacity() {
        return elementData.length;
    }

    public synchronized void ensureCapacity(int capacity) {
        if (capacity > 0) {
            modCount++;
            reserve(capacity);
        }
    }

    private void reserve(int needed) {
        int length = elementData.length;
        if (needed - length > 0) {
            int preferred = length + (capacityIncrement > 0 ? capacityIncrement : length);
            elementData = ObjectArrays.resized(elementData, length, Checks.grownLength(needed, preferred));
        }
    }

    public synchronized void trimToSize() {
        modCount++;
        elementData = ObjectArrays.resized(elementData, elementCount, elementCount);
    }

    public synchronized void setSize(int size) {
        if (size > 0) {
            reserve(size);
        }
        for (int i = size; i < elementCount; i++) {
            elementData[i] = null;
        }
        elementCount = size;
        modCount++;
    }

    public synchronized void copyInto(Object[] array) {
        System.arraycopy(elementData, 0, array, 0, elementCount);
    }

    private ArrayIndexOutOfBoundsException pastTheEnd(int index) {
        return new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
    }

    public synchronized E elementAt(int index) {
        if (index >= elementCount) {
            throw pastTheEnd(index);
        }
        return (E) elementData[index];
    }

    public synchronized E get(int index) {
        if (index >= elementCount) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        return (E) elementData[index];
    }

    public synchronized E firstElement() {
        if (elementCount == 0) {
            throw new NoSuchElementException();
        }
        return (E) elementData[0];
    }

    public synchronized E lastElement() {
        if (elementCount == 0) {
            throw new NoSuchElementException();
        }
        return (E) elementData[elementCount - 1];
    }

    public synchronized void setElementAt(E element, int index) {
        if (index >= elementCount) {
            throw pastTheEnd(index);
        }
        elementData[index] = element;
    }

    public synchronized E set(int index, E element) {
        if (index >= elementCount) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        E old = (E) elementData[index];
        elementData[index] = element;
        return old;
    }

    public synchronized void addElement(E element) {
        int count = elementCount;
        if (count == elementData.length) {
            reserve(count + 1);
        }
        elementData[count] = element;
        elementCount = count + 1;
        modCount++;
    }

    public synchronized boolean add(E element) {
        int count = elementCount;
        if (count == elementData.length) {
            reserve(count + 1);
        }
        elementData[count] = element;
        elementCount = count + 1;
        modCount++;
        return true;
    }

    public synchronized void insertElementAt(E element, int index) {
        if (index > elementCount) {
            throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        }
        openGap(index, 1);
        elementData[index] = element;
    }

    private void openGap(int index, int length) {
        modCount++;
        reserve(elementCount + length);
        System.arraycopy(elementData, index, elementData, index + length, elementCount - index);
        elementCount += length;
    }

    public void add(int index, E element) {
        insertElementAt(element, index);
    }

    public boolean addAll(Collection<? extends E> other) {
        Object[] added = other.toArray();
        synchronized (this) {
            return insert(elementCount, added);
        }
    }

    public synchronized boolean addAll(int index, Collection<? extends E> other) {
        if (index < 0 || index > elementCount) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        return insert(index, other.toArray());
    }

    private boolean insert(int index, Object[] added) {
        openGap(index, added.length);
        System.arraycopy(added, 0, elementData, index, added.length);
        return added.length != 0;
    }

    public synchronized void removeElementAt(int index) {
        if (index < 0 || index >= elementCount) {
            throw index < 0 ? new ArrayIndexOutOfBoundsException(index) : pastTheEnd(index);
        }
        delete(index);
    }

    private void delete(int index) {
        Object[] elements = elementData;
        int last = --elementCount;
        if (index < last) {
            System.arraycopy(elements, index + 1, elements, index, last - index);
        }
        elements[last] = null;
        modCount++;
    }

    public synchronized E remove(int index) {
        if (index >= elementCount) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        E old = (E) elementData[index];
        delete(index);
        return old;
    }

    public synchronized boolean removeElement(Object element) {
        modCount++;
        int index = indexOf(element);
        if (index >= 0) {
            removeElementAt(index);
        }
        return index >= 0;
    }

    public boolean remove(Object element) {
        return removeElement(element);
    }

    public synchronized void removeAllElements() {
        truncate(0);
    }

    private void truncate(int size) {
        Object[] elements = elementData;
        for (int i = elementCount - 1; i >= size; i--) {
            elements[i] = null;
        }
        elementCount = size;
        modCount++;
    }

    public void clear() {
        removeAllElements();
    }

    protected synchronized void removeRange(int from, int to) {
        System.arraycopy(elementData, to, elementData, from, elementCount - to);
        truncate(elementCount - (to - from));
    }

    public synchronized boolean removeIf(Predicate<? super E> filter) {
        int expected = modCount;
        boolean[] doomed = ObjectArrays.select(elementData, elementCount, filter);
        checkUnchanged(expected);
        if (doomed != null) {
            truncate(ObjectArrays.compact(elementData, doomed));
        }
        return doomed != null;
    }

    boolean removeByMembership(Collection<?> other, boolean member) {
        return removeIf(element -> other.contains(element) == member);
    }

    public boolean contains(Object element) {
        return indexOf(element, 0) >= 0;
    }

    public int indexOf(Object element) {
        return indexOf(element, 0);
    }

    public synchronized int indexOf(Object element, int from) {
        return ObjectArrays.find(elementData, from, elementCount, element);
    }

    public synchronized int lastIndexOf(Object element) {
        return lastIndexOf(element, elementCount - 1);
    }

    public synchronized int lastIndexOf(Object element, int from) {
        if (from >= elementCount) {
            throw new IndexOutOfBoundsException(from + " >= " + elementCount);
        }
        return ObjectArrays.findLast(elementData, from, element);
    }

    public synchronized boolean containsAll(Collection<?> other) {
        return super.containsAll(other);
    }

    public synchronized Object[] toArray() {
        return ObjectArrays.resized(elementData, elementCount, elementCount);
    }

    public synchronized<T> T[] toArray(T[] array) {
        return copyOut(elementData, elementCount, array);
    }

    public synchronized List<E> subList(int from, int to) {
        return Locked.list(super.subList(from, to), this);
    }

    public synchronized ListIterator<E> listIterator(int index) {
        if (index < 0 || index > elementCount) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
        return new IndexIterator<>(this, index);
    }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int next;

            public boolean hasMoreElements() {
                return next < elementCount;
            }

            public E nextElement() {
                // No thread switch, so the vector cannot shrink between the test and the read.
                if (next >= elementCount) {
                    throw new NoSuchElementException("Vector Enumeration");
                }
                return (E) elementData[next++];
            }
        };
    }

    public synchronized void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (int i = 0; i < elementCount; i++) {
            action.accept((E) elementData[i]);
            checkUnchanged(expected);
        }
    }

    public synchronized void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        int expected = modCount;
        Object[] elements = elementData;
        for (int i = 0; i < elementCount; i++) {
            elements[i] = operator.apply((E) elements[i]);
            checkUnchanged(expected);
        }
        modCount++;
    }

    public synchronized void sort(Comparator<? super E> order) {
        int expected = modCount;
        MergeSort.sort(elementData, 0, elementCount, order);
        checkUnchanged(expected);
        modCount++;
    }

    public synchronized Object clone() {
        try {
            Vector<E> copy = (Vector<E>) super.clone();
            copy.elementData = ObjectArrays.resized(elementData, elementCount, elementCount);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public synchronized boolean equals(Object other) {
        return super.equals(other);
    }

    public synchronized int hashCode() {
        return super.hashCode();
    }

    public synchronized String toString() {
        return super.toString();
    }
}
