package java.util;

import java.kvm.Reflection;

/** A collection built on {@link #iterator} and {@link #size}. */
public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();

    public abstract int size();

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean contains(Object element) {
        return advancePast(iterator(), element);
    }

    public boolean remove(Object element) {
        return removeNext(iterator(), element);
    }

    static boolean advancePast(Iterator<?> elements, Object wanted) {
        while (elements.hasNext()) {
            Object element = elements.next();
            if (wanted == null ? element == null : wanted.equals(element)) {
                return true;
            }
        }
        return false;
    }

    static boolean removeNext(Iterator<?> elements, Object wanted) {
        boolean found = advancePast(elements, wanted);
        if (found) {
            elements.remove();
        }
        return found;
    }

    /** The size serves as a hint only, since a concurrent collection may change meanwhile. */
    public Object[] toArray() {
        Object[] array = new Object[size()];
        int count = 0;
        for (E element : this) {
            if (count == array.length) {
                array = ObjectArrays.resized(array, count, count + (count >> 1) + 1);
            }
            array[count++] = element;
        }
        return count == array.length ? array : ObjectArrays.resized(array, count, count);
    }

    public <T> T[] toArray(T[] array) {
        Object[] elements = toArray();
        return copyOut(elements, elements.length, array);
    }

    /** Copies into {@code array}, or a longer one of its type, as {@link #toArray(Object[])} specifies. */
    static <T> T[] copyOut(Object[] elements, int count, T[] array) {
        if (array.length < count) {
            array = Reflection.newArray(array, count);
        } else if (array.length > count) {
            array[count] = null;
        }
        System.arraycopy(elements, 0, array, 0, count);
        return array;
    }

    public boolean add(E element) {
        throw new UnsupportedOperationException();
    }

    public boolean containsAll(Collection<?> other) {
        return holdsAll(this, other);
    }

    static boolean holdsAll(Collection<?> collection, Collection<?> other) {
        for (Object element : other) {
            if (!collection.contains(element)) {
                return false;
            }
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        boolean changed = false;
        for (E element : other) {
            changed |= add(element);
        }
        return changed;
    }

    public boolean removeAll(Collection<?> other) {
        return removeByMembership(Objects.requireNonNull(other), true);
    }

    public boolean retainAll(Collection<?> other) {
        return removeByMembership(Objects.requireNonNull(other), false);
    }

    /** Removes the elements for which {@code other.contains} answers {@code member}. */
    boolean removeByMembership(Collection<?> other, boolean member) {
        boolean changed = false;
        for (Iterator<E> elements = iterator(); elements.hasNext();) {
            if (other.contains(elements.next()) == member) {
                elements.remove();
                changed = true;
            }
        }
        return changed;
    }

    public void clear() {
        for (Iterator<E> elements = iterator(); elements.hasNext();) {
            elements.next();
            elements.remove();
        }
    }

    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String separator = "";
        for (E element : this) {
            text.append(separator).append(element == this ? "(this Collection)" : element);
            separator = ", ";
        }
        return text.append(']').toString();
    }
}
