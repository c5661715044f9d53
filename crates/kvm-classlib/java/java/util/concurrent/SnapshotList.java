package java.util.concurrent;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A copy-on-write list, or a view of one. Each call reads one snapshot, or makes one whole change. */
abstract class SnapshotList<E> implements List<E>, RandomAccess {
    /** The elements as they are now, in a list that will never change. */
    abstract List<E> currentSnapshot();

    /** Lets {@code operation} change a copy, which becomes the snapshot unless it throws. */
    abstract <R> R changeCopy(Function<List<E>, R> operation);

    /** What {@link #changeCopy} holds. */
    abstract Object writersLock();

    private void applyToCopy(Consumer<List<E>> operation) {
        changeCopy(list -> {
            operation.accept(list);
            return null;
        });
    }

    public int size() {
        return currentSnapshot().size();
    }

    public boolean isEmpty() {
        return currentSnapshot().isEmpty();
    }

    public E get(int index) {
        return currentSnapshot().get(index);
    }

    public E getFirst() {
        return currentSnapshot().getFirst();
    }

    public E getLast() {
        return currentSnapshot().getLast();
    }

    public boolean contains(Object element) {
        return currentSnapshot().contains(element);
    }

    public boolean containsAll(Collection<?> other) {
        return currentSnapshot().containsAll(other);
    }

    public int indexOf(Object element) {
        return currentSnapshot().indexOf(element);
    }

    public int lastIndexOf(Object element) {
        return currentSnapshot().lastIndexOf(element);
    }

    public Object[] toArray() {
        return currentSnapshot().toArray();
    }

    public <T> T[] toArray(T[] array) {
        return currentSnapshot().toArray(array);
    }

    public void forEach(Consumer<? super E> action) {
        currentSnapshot().forEach(action);
    }

    public int hashCode() {
        return currentSnapshot().hashCode();
    }

    public String toString() {
        return currentSnapshot().toString();
    }

    public boolean equals(Object other) {
        return other == this || currentSnapshot().equals(other);
    }

    public Iterator<E> iterator() {
        List<E> elements = currentSnapshot();
        int size = elements.size();
        return new Iterator<E>() {
            private int next;

            public boolean hasNext() {
                return next < size;
            }

            public E next() {
                if (next >= size) {
                    throw new NoSuchElementException();
                }
                return elements.get(next++);
            }

            @Override
            public void remove() {
                throw new UnsupportedOperationException();
            }
        };
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        return Collections.unmodifiableList(currentSnapshot()).listIterator(index);
    }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(currentSnapshot(), Spliterator.IMMUTABLE | Spliterator.ORDERED);
    }

    public E set(int index, E element) {
        return changeCopy(list -> list.set(index, element));
    }

    public boolean add(E element) {
        return changeCopy(list -> list.add(element));
    }

    public void add(int index, E element) {
        applyToCopy(list -> list.add(index, element));
    }

    public boolean addAll(Collection<? extends E> other) {
        return changeCopy(list -> list.addAll(other));
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        return changeCopy(list -> list.addAll(index, other));
    }

    public E remove(int index) {
        return changeCopy(list -> list.remove(index));
    }

    public boolean remove(Object element) {
        return changeCopy(list -> list.remove(element));
    }

    public E removeFirst() {
        return changeCopy(List::removeFirst);
    }

    public E removeLast() {
        return changeCopy(List::removeLast);
    }

    public boolean removeAll(Collection<?> other) {
        return changeCopy(list -> list.removeAll(other));
    }

    public boolean retainAll(Collection<?> other) {
        return changeCopy(list -> list.retainAll(other));
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return changeCopy(list -> list.removeIf(filter));
    }

    public void clear() {
        applyToCopy(List::clear);
    }

    public void replaceAll(UnaryOperator<E> operator) {
        applyToCopy(list -> list.replaceAll(operator));
    }

    public void sort(Comparator<? super E> order) {
        applyToCopy(list -> list.sort(order));
    }

    public List<E> subList(int from, int to) {
        return new Window<>(this, from, to);
    }

    public List<E> reversed() {
        return new Reversed<>(this);
    }

    private static final class Window<E> extends SnapshotList<E> {
        private final SnapshotList<E> whole;
        private final int from;
        private int to;
        /** By which the window notices that the list has been changed behind it. */
        private int wholeSize;

        Window(SnapshotList<E> whole, int from, int to) {
            this.whole = whole;
            wholeSize = whole.size();
            this.from = Objects.checkFromToIndex(from, to, wholeSize);
            this.to = to;
        }

        private List<E> partOf(List<E> list) {
            if (list.size() != wholeSize) {
                throw new ConcurrentModificationException();
            }
            return list.subList(from, to);
        }

        List<E> currentSnapshot() {
            synchronized (writersLock()) {
                return partOf(whole.currentSnapshot());
            }
        }

        <R> R changeCopy(Function<List<E>, R> operation) {
            synchronized (writersLock()) {
                R result = whole.changeCopy(list -> operation.apply(partOf(list)));
                int growth = whole.size() - wholeSize;
                wholeSize += growth;
                to += growth;
                return result;
            }
        }

        Object writersLock() {
            return whole.writersLock();
        }
    }

    private static final class Reversed<E> extends SnapshotList<E> {
        private final SnapshotList<E> forward;

        Reversed(SnapshotList<E> forward) {
            this.forward = forward;
        }

        List<E> currentSnapshot() {
            return forward.currentSnapshot().reversed();
        }

        <R> R changeCopy(Function<List<E>, R> operation) {
            return forward.changeCopy(list -> operation.apply(list.reversed()));
        }

        Object writersLock() {
            return forward.writersLock();
        }

        public List<E> reversed() {
            return forward;
        }
    }
}
