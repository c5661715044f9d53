package java.util;

import java.io.Serializable;

/** The small collections that {@link Collections} makes out of one element or of another collection. */
final class Adapters {
    private Adapters() {}

    static class Copies<E> extends AbstractList<E> implements RandomAccess, Serializable {
        private final int count;
        private final E element;

        Copies(int count, E element) {
            this.count = count;
            this.element = element;
        }

        public int size() {
            return count;
        }

        public E get(int index) {
            if (index < 0 || index >= count) {
                throw count == 0 ? new IndexOutOfBoundsException("Index: " + index) : Checks.badPosition(index, count);
            }
            return element;
        }

        public boolean contains(Object wanted) {
            return count > 0 && Objects.equals(wanted, element);
        }

        public int indexOf(Object wanted) {
            return contains(wanted) ? 0 : -1;
        }

        public int lastIndexOf(Object wanted) {
            return contains(wanted) ? count - 1 : -1;
        }

        public void sort(Comparator<? super E> order) {
            if (count > 1) {
                throw ReadOnly.refusal();
            }
        }
    }

    /** It has a class of its own for its serial form. */
    static final class Singleton<E> extends Copies<E> {
        Singleton(E element) {
            super(1, element);
        }
    }

    /** A set of no element or one. */
    static final class TinySet<E> extends AbstractSet<E> implements Serializable {
        private final List<E> elements;

        TinySet(int count, E element) {
            elements = new Copies<>(count, element);
        }

        public int size() {
            return elements.size();
        }

        public boolean contains(Object element) {
            return elements.contains(element);
        }

        public Iterator<E> iterator() {
            return elements.iterator();
        }
    }

    /** As on HotSpot, it allows a plain removal that does nothing. */
    static final class TinyMap<K, V> extends AbstractMap<K, V> implements FixedMap<K, V>, Serializable {
        private final Entry<K, V> only;

        /** Null makes the empty map. */
        TinyMap(Entry<K, V> only) {
            this.only = only;
        }

        public int size() {
            return only == null ? 0 : 1;
        }

        public Set<Entry<K, V>> entrySet() {
            return new TinySet<>(size(), only);
        }

        Entry<K, V> findEntry(Object key) {
            return only != null && Objects.equals(key, only.getKey()) ? only : null;
        }
    }

    static class SetFromMap<E> extends AbstractSet<E> implements Serializable {
        final Map<E, Boolean> map;

        SetFromMap(Map<E, Boolean> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public boolean contains(Object element) {
            return map.containsKey(element);
        }

        public boolean add(E element) {
            return map.put(element, Boolean.TRUE) == null;
        }

        public boolean remove(Object element) {
            return map.remove(element) != null;
        }

        public boolean removeAll(Collection<?> other) {
            return map.keySet().removeAll(other);
        }

        public void clear() {
            map.clear();
        }

        public Iterator<E> iterator() {
            return map.keySet().iterator();
        }

        public Spliterator<E> spliterator() {
            return map.keySet().spliterator();
        }

        public int hashCode() {
            return map.keySet().hashCode();
        }
    }

    static final class SequencedSetFromMap<E> extends SetFromMap<E> implements SequencedSet<E> {
        SequencedSetFromMap(SequencedMap<E, Boolean> map) {
            super(map);
        }

        private SequencedMap<E, Boolean> map() {
            return (SequencedMap<E, Boolean>) map;
        }

        public SequencedSet<E> reversed() {
            return new SequencedSetFromMap<>(map().reversed());
        }

        public void addFirst(E element) {
            map().putFirst(element, Boolean.TRUE);
        }

        public void addLast(E element) {
            map().putLast(element, Boolean.TRUE);
        }

        public E getFirst() {
            return Checks.found(map().firstEntry()).getKey();
        }

        public E getLast() {
            return Checks.found(map().lastEntry()).getKey();
        }

        public E removeFirst() {
            return Checks.found(map().pollFirstEntry()).getKey();
        }

        public E removeLast() {
            return Checks.found(map().pollLastEntry()).getKey();
        }
    }

    static final class LifoQueue<E> extends AbstractQueue<E> implements Serializable {
        private final Deque<E> deque;

        LifoQueue(Deque<E> deque) {
            this.deque = Objects.requireNonNull(deque);
        }

        public int size() {
            return deque.size();
        }

        public boolean offer(E element) {
            return deque.offerFirst(element);
        }

        public E poll() {
            return deque.pollFirst();
        }

        public E peek() {
            return deque.peekFirst();
        }

        public E remove() {
            return deque.removeFirst();
        }

        public E element() {
            return deque.getFirst();
        }

        public void clear() {
            deque.clear();
        }

        public Iterator<E> iterator() {
            return deque.iterator();
        }

        public Spliterator<E> spliterator() {
            return deque.spliterator();
        }
    }
}
