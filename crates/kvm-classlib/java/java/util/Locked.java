package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Views of collections that hold a lock during each call. A null lock stands for the view itself. */
final class Locked {
    private Locked() {}

    static <E> List<E> list(List<E> list, Object lock) {
        return list instanceof RandomAccess ? new IndexedList<>(list, lock) : new OfList<>(list, lock);
    }

    static class OfCollection<E> implements Collection<E>, Serializable {
        final Collection<E> collection;
        final Object lock;

        OfCollection(Collection<E> collection, Object lock) {
            this.collection = Objects.requireNonNull(collection);
            this.lock = lock == null ? this : lock;
        }

        public int size() {
            synchronized (lock) {
                return collection.size();
            }
        }

        public boolean isEmpty() {
            synchronized (lock) {
                return collection.isEmpty();
            }
        }

        public boolean contains(Object element) {
            synchronized (lock) {
                return collection.contains(element);
            }
        }

        public boolean containsAll(Collection<?> other) {
            synchronized (lock) {
                return collection.containsAll(other);
            }
        }

        public Object[] toArray() {
            synchronized (lock) {
                return collection.toArray();
            }
        }

        public <T> T[] toArray(T[] array) {
            synchronized (lock) {
                return collection.toArray(array);
            }
        }

        public boolean add(E element) {
            synchronized (lock) {
                return collection.add(element);
            }
        }

        public boolean addAll(Collection<? extends E> other) {
            synchronized (lock) {
                return collection.addAll(other);
            }
        }

        public boolean remove(Object element) {
            synchronized (lock) {
                return collection.remove(element);
            }
        }

        public boolean removeAll(Collection<?> other) {
            synchronized (lock) {
                return collection.removeAll(other);
            }
        }

        public boolean retainAll(Collection<?> other) {
            synchronized (lock) {
                return collection.retainAll(other);
            }
        }

        public boolean removeIf(Predicate<? super E> filter) {
            synchronized (lock) {
                return collection.removeIf(filter);
            }
        }

        public String toString() {
            synchronized (lock) {
                return collection.toString();
            }
        }

        public void clear() {
            synchronized (lock) {
                collection.clear();
            }
        }

        public void forEach(Consumer<? super E> action) {
            synchronized (lock) {
                collection.forEach(action);
            }
        }

        public Iterator<E> iterator() {
            return collection.iterator();
        }

        public Spliterator<E> spliterator() {
            return collection.spliterator();
        }
    }

    /** Lists and sets are equal by their contents; other collections only to themselves. */
    abstract static class ByContents<E> extends OfCollection<E> {
        ByContents(Collection<E> collection, Object lock) {
            super(collection, lock);
        }

        public boolean equals(Object other) {
            synchronized (lock) {
                return other == this || collection.equals(other);
            }
        }

        public int hashCode() {
            synchronized (lock) {
                return collection.hashCode();
            }
        }
    }

    static class OfList<E> extends ByContents<E> implements List<E> {
        private final List<E> list;

        OfList(List<E> list, Object lock) {
            super(list, lock);
            this.list = list;
        }

        public E get(int index) {
            synchronized (lock) {
                return list.get(index);
            }
        }

        public E set(int index, E element) {
            synchronized (lock) {
                return list.set(index, element);
            }
        }

        public E remove(int index) {
            synchronized (lock) {
                return list.remove(index);
            }
        }

        public int indexOf(Object element) {
            synchronized (lock) {
                return list.indexOf(element);
            }
        }

        public int lastIndexOf(Object element) {
            synchronized (lock) {
                return list.lastIndexOf(element);
            }
        }

        public boolean addAll(int index, Collection<? extends E> other) {
            synchronized (lock) {
                return list.addAll(index, other);
            }
        }

        public void add(int index, E element) {
            synchronized (lock) {
                list.add(index, element);
            }
        }

        public void replaceAll(UnaryOperator<E> operator) {
            synchronized (lock) {
                list.replaceAll(operator);
            }
        }

        public void sort(Comparator<? super E> order) {
            synchronized (lock) {
                list.sort(order);
            }
        }

        public List<E> subList(int from, int to) {
            synchronized (lock) {
                return list(list.subList(from, to), lock);
            }
        }

        public ListIterator<E> listIterator() {
            return list.listIterator();
        }

        public ListIterator<E> listIterator(int index) {
            return list.listIterator(index);
        }
    }

    static final class IndexedList<E> extends OfList<E> implements RandomAccess {
        IndexedList(List<E> list, Object lock) {
            super(list, lock);
        }
    }

    static class OfSet<E> extends ByContents<E> implements Set<E> {
        OfSet(Set<E> set, Object lock) {
            super(set, lock);
        }
    }

    static class OfSortedSet<E> extends OfSet<E> implements SortedSet<E> {
        private final SortedSet<E> set;

        OfSortedSet(SortedSet<E> set, Object lock) {
            super(set, lock);
            this.set = set;
        }

        public Comparator<? super E> comparator() {
            synchronized (lock) {
                return set.comparator();
            }
        }

        public E first() {
            synchronized (lock) {
                return set.first();
            }
        }

        public E last() {
            synchronized (lock) {
                return set.last();
            }
        }

        public SortedSet<E> subSet(E from, E to) {
            synchronized (lock) {
                return new OfSortedSet<>(set.subSet(from, to), lock);
            }
        }

        public SortedSet<E> headSet(E to) {
            synchronized (lock) {
                return new OfSortedSet<>(set.headSet(to), lock);
            }
        }

        public SortedSet<E> tailSet(E from) {
            synchronized (lock) {
                return new OfSortedSet<>(set.tailSet(from), lock);
            }
        }

        public SortedSet<E> reversed() {
            synchronized (lock) {
                return new OfSortedSet<>(set.reversed(), lock);
            }
        }
    }

    static final class OfNavigableSet<E> extends OfSortedSet<E> implements NavigableSet<E> {
        private final NavigableSet<E> set;

        OfNavigableSet(NavigableSet<E> set, Object lock) {
            super(set, lock);
            this.set = set;
        }

        public E lower(E element) {
            synchronized (lock) {
                return set.lower(element);
            }
        }

        public E floor(E element) {
            synchronized (lock) {
                return set.floor(element);
            }
        }

        public E ceiling(E element) {
            synchronized (lock) {
                return set.ceiling(element);
            }
        }

        public E higher(E element) {
            synchronized (lock) {
                return set.higher(element);
            }
        }

        public E pollFirst() {
            synchronized (lock) {
                return set.pollFirst();
            }
        }

        public E pollLast() {
            synchronized (lock) {
                return set.pollLast();
            }
        }

        public Iterator<E> descendingIterator() {
            return set.descendingIterator();
        }

        public NavigableSet<E> reversed() {
            return descendingSet();
        }

        public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
            synchronized (lock) {
                return new OfNavigableSet<>(set.subSet(from, fromInclusive, to, toInclusive), lock);
            }
        }

        public NavigableSet<E> headSet(E to, boolean inclusive) {
            synchronized (lock) {
                return new OfNavigableSet<>(set.headSet(to, inclusive), lock);
            }
        }

        public NavigableSet<E> tailSet(E from, boolean inclusive) {
            synchronized (lock) {
                return new OfNavigableSet<>(set.tailSet(from, inclusive), lock);
            }
        }

        public NavigableSet<E> descendingSet() {
            synchronized (lock) {
                return new OfNavigableSet<>(set.descendingSet(), lock);
            }
        }
    }
}
