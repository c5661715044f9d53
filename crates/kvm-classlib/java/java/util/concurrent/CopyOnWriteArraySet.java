package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;

/** A set whose readers see a snapshot and need no lock, because each change is made to a copy. */
public class CopyOnWriteArraySet<E> extends AbstractSet<E> implements Serializable {
    /** The serial form names it so. */
    private final CopyOnWriteArrayList<E> al = new CopyOnWriteArrayList<>();

    public CopyOnWriteArraySet() {}

    public CopyOnWriteArraySet(Collection<? extends E> source) {
        al.addAllAbsent(source);
    }

    public int size() {
        return al.size();
    }

    public Iterator<E> iterator() {
        return al.iterator();
    }

    @Override
    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(toArray(), Spliterator.IMMUTABLE | Spliterator.DISTINCT);
    }

    @Override
    public Object[] toArray() {
        return al.toArray();
    }

    @Override
    public <T> T[] toArray(T[] array) {
        return al.toArray(array);
    }

    @Override
    public boolean add(E element) {
        return al.addIfAbsent(element);
    }

    @Override
    public boolean addAll(Collection<? extends E> other) {
        return al.addAllAbsent(other) > 0;
    }

    @Override
    public boolean remove(Object element) {
        return al.remove(element);
    }

    @Override
    public boolean removeAll(Collection<?> other) {
        return al.removeAll(other);
    }

    @Override
    public boolean retainAll(Collection<?> other) {
        return al.retainAll(other);
    }

    @Override
    public boolean removeIf(Predicate<? super E> filter) {
        return al.removeIf(filter);
    }

    @Override
    public void clear() {
        al.clear();
    }
}
