package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Views of collections that let in only elements of one class. */
final class Checked {
    private Checked() {}

    static <E> List<E> list(List<E> list, Class<E> type) {
        return list instanceof RandomAccess ? new IndexedList<>(list, type) : new OfList<>(list, type);
    }

    /** @param role what the message calls the value */
    static <T> T check(T value, Class<?> type, String role, String container) {
        if (value != null && !type.isInstance(value)) {
            throw new ClassCastException("Attempt to insert " + value.getClass() + " " + role + " into " + container
                    + " with " + role + " type " + type);
        }
        return value;
    }

    /** Hides an iterator that might be a {@link ListIterator}, through which anything could be added. */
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
            elements.remove();
        }
    }

    static class OfCollection<E> implements Collection<E>, Serializable {
        final Collection<E> collection;
        final Class<E> type;

        OfCollection(Collection<E> collection, Class<E> type) {
            this.collection = Objects.requireNonNull(collection, "c");
            this.type = Objects.requireNonNull(type, "type");
        }

        final E checked(E element) {
            return check(element, type, "element", "collection");
        }

        /** A copy, so that all are added or none, whatever happens to the original meanwhile. */
        final List<E> checkedCopy(Collection<? extends E> other) {
            List<E> copy = new ArrayList<>(other);
            copy.forEach(this::checked);
            return copy;
        }

        public int size() {
            return collection.size();
        }

        public boolean isEmpty() {
            return collection.isEmpty();
        }

        public boolean contains(Object element) {
            return collection.contains(element);
        }

        public boolean containsAll(Collection<?> other) {
            return collection.containsAll(other);
        }

        public Object[] toArray() {
            return collection.toArray();
        }

        public <T> T[] toArray(T[] array) {
            return collection.toArray(array);
        }

        public String toString() {
            return collection.toString();
        }

        public Iterator<E> iterator() {
            return new OfIterator<>(collection.iterator());
        }

        public Spliterator<E> spliterator() {
            return collection.spliterator();
        }

        public void forEach(Consumer<? super E> action) {
            collection.forEach(action);
        }

        public boolean add(E element) {
            return collection.add(checked(element));
        }

        public boolean addAll(Collection<? extends E> other) {
            return collection.addAll(checkedCopy(other));
        }

        public boolean remove(Object element) {
            return collection.remove(element);
        }

        public boolean removeAll(Collection<?> other) {
            return collection.removeAll(other);
        }

        public boolean retainAll(Collection<?> other) {
            return collection.retainAll(other);
        }

        public boolean removeIf(Predicate<? super E> filter) {
            return collection.removeIf(filter);
        }

        public void clear() {
            collection.clear();
        }
    }

    /** Equal to what the collection inside is equal to. */
    abstract static class ByContents<E> extends OfCollection<E> {
        ByContents(Collection<E> collection, Class<E> type) {
            super(collection, type);
        }

        public boolean equals(Object other) {
            return other == this || collection.equals(other);
        }

        public int hashCode() {
            return collection.hashCode();
        }
    }

    static final class OfQueue<E> extends ByContents<E> implements Queue<E> {
        private final Queue<E> queue;

        OfQueue(Queue<E> queue, Class<E> type) {
            super(queue, type);
            this.queue = queue;
        }

        public boolean offer(E element) {
            return queue.offer(checked(element));
        }

        public E element() {
            return queue.element();
        }

        public E peek() {
            return queue.peek();
        }

        public E poll() {
            return queue.poll();
        }

        public E remove() {
            return queue.remove();
        }
    }

    static class OfList<E> extends ByContents<E> implements List<E> {
        private final List<E> list;

        OfList(List<E> list, Class<E> type) {
            super(list, type);
            this.list = list;
        }

        public E get(int index) {
            return list.get(index);
        }

        public E set(int index, E element) {
            return list.set(index, checked(element));
        }

        public void add(int index, E element) {
            list.add(index, checked(element));
        }

        public boolean addAll(int index, Collection<? extends E> other) {
            return list.addAll(index, checkedCopy(other));
        }

        public E remove(int index) {
            return list.remove(index);
        }

        public int indexOf(Object element) {
            return list.indexOf(element);
        }

        public int lastIndexOf(Object element) {
            return list.lastIndexOf(element);
        }

        public List<E> subList(int from, int to) {
            return list(list.subList(from, to), type);
        }

        public void sort(Comparator<? super E> order) {
            list.sort(order);
        }

        public ListIterator<E> listIterator() {
            return listIterator(0);
        }

        public ListIterator<E> listIterator(int index) {
            return new Walk(list.listIterator(index));
        }

        public void replaceAll(UnaryOperator<E> operator) {
            Objects.requireNonNull(operator);
            list.replaceAll(element -> checked(operator.apply(element)));
        }

        private final class Walk extends OfIterator<E> implements ListIterator<E> {
            private final ListIterator<E> places;

            Walk(ListIterator<E> places) {
                super(places);
                this.places = places;
            }

            public boolean hasPrevious() {
                return places.hasPrevious();
            }

            public E previous() {
                return places.previous();
            }

            public int nextIndex() {
                return places.nextIndex();
            }

            public int previousIndex() {
                return places.previousIndex();
            }

            public void set(E element) {
                places.set(checked(element));
            }

            public void add(E element) {
                places.add(checked(element));
            }
        }
    }

    static final class IndexedList<E> extends OfList<E> implements RandomAccess {
        IndexedList(List<E> list, Class<E> type) {
            super(list, type);
        }
    }

    static class OfSet<E> extends ByContents<E> implements Set<E> {
        OfSet(Set<E> set, Class<E> type) {
            super(set, type);
        }
    }

    static class OfSortedSet<E> extends OfSet<E> implements SortedSet<E> {
        private final SortedSet<E> set;

        OfSortedSet(SortedSet<E> set, Class<E> type) {
            super(set, type);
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
            return new OfSortedSet<>(set.subSet(from, to), type);
        }

        public SortedSet<E> headSet(E to) {
            return new OfSortedSet<>(set.headSet(to), type);
        }

        public SortedSet<E> tailSet(E from) {
            return new OfSortedSet<>(set.tailSet(from), type);
        }
    }

    static final class OfNavigableSet<E> extends OfSortedSet<E> implements NavigableSet<E> {
        private final NavigableSet<E> set;

        OfNavigableSet(NavigableSet<E> set, Class<E> type) {
            super(set, type);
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
            return set.pollFirst();
        }

        public E pollLast() {
            return set.pollLast();
        }

        public Iterator<E> descendingIterator() {
            return new OfIterator<>(set.descendingIterator());
        }

        public NavigableSet<E> descendingSet() {
            return new OfNavigableSet<>(set.descendingSet(), type);
        }

        public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
            return new OfNavigableSet<>(set.subSet(from, fromInclusive, to, toInclusive), type);
        }

        public NavigableSet<E> headSet(E to, boolean inclusive) {
            return new OfNavigableSet<>(set.headSet(to, inclusive), type);
        }

        public NavigableSet<E> tailSet(E from, boolean inclusive) {
            return new OfNavigableSet<>(set.tailSet(from, inclusive), type);
        }

        public NavigableSet<E> subSet(E from, E to) {
            return subSet(from, true, to, false);
        }

        public NavigableSet<E> headSet(E to) {
            return headSet(to, false);
        }

        public NavigableSet<E> tailSet(E from) {
            return tailSet(from, true);
        }
    }
}
