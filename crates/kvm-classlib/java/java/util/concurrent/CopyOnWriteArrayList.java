package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A list whose readers see a snapshot and need no lock, because each change is made to a copy. */
public class CopyOnWriteArrayList<E> extends AbstractList<E> implements RandomAccess, Serializable {
    private final Object lock = new Object();
    private volatile List<E> snapshot;

    public CopyOnWriteArrayList() {
        snapshot = Collections.emptyList();
    }

    public CopyOnWriteArrayList(Collection<? extends E> source) {
        snapshot = new ArrayList<>(source);
    }

    public CopyOnWriteArrayList(E[] source) {
        this(Arrays.asList(source));
    }

    private <R> R change(Function<List<E>, R> operation) {
        synchronized (lock) {
            List<E> copy = new ArrayList<>(snapshot);
            R result = operation.apply(copy);
            snapshot = copy;
            return result;
        }
    }

    private void apply(Consumer<List<E>> operation) {
        change(list -> {
            operation.accept(list);
            return null;
        });
    }

    public int size() {
        return snapshot.size();
    }

    public E get(int index) {
        return snapshot.get(index);
    }

    public Object[] toArray() {
        return snapshot.toArray();
    }

    public <T> T[] toArray(T[] array) {
        return snapshot.toArray(array);
    }

    public Iterator<E> iterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        return Collections.unmodifiableList(snapshot).listIterator(index);
    }

    public Spliterator<E> spliterator() {
        return snapshot.spliterator();
    }

    public E set(int index, E element) {
        return change(list -> list.set(index, element));
    }

    public boolean add(E element) {
        return change(list -> list.add(element));
    }

    public void add(int index, E element) {
        apply(list -> list.add(index, element));
    }

    public boolean addIfAbsent(E element) {
        return change(list -> !list.contains(element) && list.add(element));
    }

    public boolean addAll(Collection<? extends E> other) {
        return change(list -> list.addAll(other));
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        return change(list -> list.addAll(index, other));
    }

    public E remove(int index) {
        return change(list -> list.remove(index));
    }

    public boolean remove(Object element) {
        return change(list -> list.remove(element));
    }

    public boolean removeAll(Collection<?> other) {
        return change(list -> list.removeAll(other));
    }

    public boolean retainAll(Collection<?> other) {
        return change(list -> list.retainAll(other));
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return change(list -> list.removeIf(filter));
    }

    public void clear() {
        apply(List::clear);
    }

    public void replaceAll(UnaryOperator<E> operator) {
        apply(list -> list.replaceAll(operator));
    }

    public void sort(Comparator<? super E> order) {
        apply(list -> list.sort(order));
    }

    protected void removeRange(int from, int to) {
        apply(list -> list.subList(from, to).clear());
    }
}
