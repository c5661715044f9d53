package java.kvm;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;
import java.util.Spliterator;

/** What is behind the result of {@code Stream.toList}. Serialisation tells it from other lists. */
public final class GatheredList<E> extends AbstractList<E> implements RandomAccess {
    private final E[] elements;

    private GatheredList(E[] elements) {
        this.elements = elements;
    }

    /** Keeps the array, which nobody else may hold. */
    public static <E> List<E> owning(E[] elements) {
        return Collections.unmodifiableList(new GatheredList<>(elements));
    }

    public int size() {
        return elements.length;
    }

    public E get(int index) {
        return elements[index];
    }

    public Iterator<E> iterator() {
        return Arrays.asList(elements).iterator();
    }

    public Spliterator<E> spliterator() {
        return Arrays.spliterator(elements);
    }

    public Object[] toArray() {
        return Arrays.copyOf(elements, elements.length, Object[].class);
    }
}
