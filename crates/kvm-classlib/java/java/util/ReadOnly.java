package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Views of collections that refuse every change, even one that would do nothing. */
final class ReadOnly {
    private ReadOnly() {}

    static UnsupportedOperationException refusal() {
        return new UnsupportedOperationException();
    }

    static <E> List<E> list(List<E> list) {
        return list instanceof RandomAccess ? new IndexedList<>(list) : new OfList<>(list);
    }

    static class OfIterator<E> implements Iterator<E> {
        private final Iterator<E> elements;

        OfIterator(Iterator<E> elements) {
            this.elements = elements;
        }

        public boolean hasNext() {
            return elements.hasNext();
        }

        public E next() {
            return elements.next();
        }

        public void remove() {
            throw refusal();
        }
    }

    static final class OfListIterator<E> extends OfIterator<E> implements ListIterator<E> {
        private final ListIterator<E> elements;

        OfListIterator(ListIterator<E> elements) {
            super(elements);
            this.elements = elements;
        }

        public boolean hasPrevious() {
            return elements.hasPrevious();
        }

        public E previous() {
            return elements.previous();
        }

        public int nextIndex() {
            return elements.nextIndex();
        }

        public int previousIndex() {
            return elements.previousIndex();
        }

        public void set(E element) {
            throw refusal();
        }

        public void add(E element) {
            throw refusal();
        }
    }

    static class OfCollection<E> implements Collection<E>, Serializable {
        final Collection<E> collection;

        OfCollection(Collection<E> collection) {
            this.collection = Objects.requireNonNull(collection);
        }

        public int size() {
            return collection.size();
        }

        public boolean isEmpty() {
            return collection.isEmpty();
        }

        public Object[] toArray() {
            return collection.toArray();
        }

        public String toString() {
            return collection.toString();
        }

        public Spliterator<E> spliterator() {
            return collection.spliterator();
        }

        public <T> T[] toArray(T[] array) {
            return collection.toArray(array);
        }

        public boolean contains(Object element) {
            return collection.contains(element);
        }

        public boolean containsAll(Collection<?> other) {
            return collection.containsAll(other);
        }

        public void forEach(Consumer<? super E> action) {
            collection.forEach(action);
        }

        public Iterator<E> iterator() {
            return new OfIterator<>(collection.iterator());
        }

        public boolean add(E element) {
            throw refusal();
        }

        public boolean addAll(Collection<? extends E> other) {
            throw refusal();
        }

        public boolean remove(Object element) {
            throw refusal();
        }

        public boolean removeAll(Collection<?> other) {
            throw refusal();
        }

        public boolean retainAll(Collection<?> other) {
            throw refusal();
        }

        public boolean removeIf(Predicate<? super E> filter) {
            throw refusal();
        }

        public void clear() {
            throw refusal();
        }
    }

    /** Lists and sets are equal by their contents; other collections only to themselves. */
    abstract static class ByContents<E> extends OfCollection<E> {
        ByContents(Collection<E> collection) {
            super(collection);
        }

        public boolean equals(Object other) {
            return other == this || collection.equals(other);
        }

        public int hashCode() {
            return collection.hashCode();
        }
    }

    static class OfList<E> extends ByContents<E> implements List<E> {
        final List<E> list;

        OfList(List<E> list) {
            super(list);
            this.list = list;
        }

        public E get(int index) {
            return list.get(index);
        }

        public int indexOf(Object element) {
            return list.indexOf(element);
        }

        public int lastIndexOf(Object element) {
            return list.lastIndexOf(element);
        }

        public ListIterator<E> listIterator() {
            return listIterator(0);
        }

        public ListIterator<E> listIterator(int index) {
            return new OfListIterator<>(list.listIterator(index));
        }

        public List<E> subList(int from, int to) {
            return list(list.subList(from, to));
        }

        public List<E> reversed() {
            return list(list.reversed());
        }

        public E set(int index, E element) {
            throw refusal();
        }

        public void add(int index, E element) {
            throw refusal();
        }

        public boolean addAll(int index, Collection<? extends E> other) {
            throw refusal();
        }

        public E remove(int index) {
            throw refusal();
        }

        public E removeFirst() {
            throw refusal();
        }

        public E removeLast() {
            throw refusal();
        }

        public void replaceAll(UnaryOperator<E> operator) {
            throw refusal();
        }

        public void sort(Comparator<? super E> order) {
            throw refusal();
        }
    }

    static class IndexedList<E> extends OfList<E> implements RandomAccess {
        IndexedList(List<E> list) {
            super(list);
        }
    }

    static class OfSet<E> extends ByContents<E> implements Set<E> {
        OfSet(Set<E> set) {
            super(set);
        }
    }

    static class OfSequenced<E> extends OfCollection<E> implements SequencedCollection<E> {
        OfSequenced(SequencedCollection<E> collection) {
            super(collection);
        }

        private SequencedCollection<E> sequence() {
            return (SequencedCollection<E>) collection;
        }

        public SequencedCollection<E> reversed() {
            return new OfSequenced<>(sequence().reversed());
        }

        public E getFirst() {
            return sequence().getFirst();
        }

        public E getLast() {
            return sequence().getLast();
        }

        public E removeFirst() {
            throw refusal();
        }

        public E removeLast() {
            throw refusal();
        }
    }

    static final class OfSequencedSet<E> extends OfSequenced<E> implements SequencedSet<E> {
        OfSequencedSet(SequencedSet<E> set) {
            super(set);
        }

        public SequencedSet<E> reversed() {
            return new OfSequencedSet<>(((SequencedSet<E>) collection).reversed());
        }

        public boolean equals(Object other) {
            return other == this || collection.equals(other);
        }

        public int hashCode() {
            return collection.hashCode();
        }
    }

    static class OfSortedSet<E> extends OfSet<E> implements SortedSet<E> {
        private final SortedSet<E> set;

        OfSortedSet(SortedSet<E> set) {
            super(set);
            this.set = set;
        }

        public Comparator<? super E> comparator() {
            return set.comparator();
        }

        public E first() {
            return set.first();
        }

        public E last() {
            return set.last();
        }

        public SortedSet<E> subSet(E from, E to) {
            return new OfSortedSet<>(set.subSet(from, to));
        }

        public SortedSet<E> headSet(E to) {
            return new OfSortedSet<>(set.headSet(to));
        }

        public SortedSet<E> tailSet(E from) {
            return new OfSortedSet<>(set.tailSet(from));
        }

        public SortedSet<E> reversed() {
            return new OfSortedSet<>(set.reversed());
        }
    }

    static final class OfNavigableSet<E> extends OfSortedSet<E> implements NavigableSet<E> {
        private final NavigableSet<E> set;

        OfNavigableSet(NavigableSet<E> set) {
            super(set);
            this.set = set;
        }

        public E lower(E element) {
            return set.lower(element);
        }

        public E floor(E element) {
            return set.floor(element);
        }

        public E ceiling(E element) {
            return set.ceiling(element);
        }

        public E higher(E element) {
            return set.higher(element);
        }

        public E pollFirst() {
            throw refusal();
        }

        public E pollLast() {
            throw refusal();
        }

        public Iterator<E> descendingIterator() {
            return new OfIterator<>(set.descendingIterator());
        }

        public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
            return new OfNavigableSet<>(set.subSet(from, fromInclusive, to, toInclusive));
        }

        public NavigableSet<E> headSet(E to, boolean inclusive) {
            return new OfNavigableSet<>(set.headSet(to, inclusive));
        }

        public NavigableSet<E> tailSet(E from, boolean inclusive) {
            return new OfNavigableSet<>(set.tailSet(from, inclusive));
        }

        public NavigableSet<E> descendingSet() {
            return new OfNavigableSet<>(set.descendingSet());
        }

        public NavigableSet<E> reversed() {
            return new OfNavigableSet<>(set.reversed());
        }
    }
}
