package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableSet;
import java.util.SortedSet;
import java.util.Spliterator;
import java.util.Spliterators;

/** A sorted set that threads may share. It also serves as the keys of a {@link ConcurrentSkipListMap}. */
public class ConcurrentSkipListSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    private ConcurrentNavigableMap<E, Object> map;
    /** The value of each key that is added. Null if this is a view of a map, which takes none. */
    private final Boolean present;

    public ConcurrentSkipListSet() {
        this((Comparator<E>) null);
    }

    public ConcurrentSkipListSet(Comparator<? super E> order) {
        this(new ConcurrentSkipListMap<>(order), true);
    }

    public ConcurrentSkipListSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public ConcurrentSkipListSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    @SuppressWarnings("unchecked")
    ConcurrentSkipListSet(ConcurrentNavigableMap<E, ?> map, Boolean present) {
        this.map = (ConcurrentNavigableMap<E, Object>) map;
        this.present = present;
    }

    @Override
    @SuppressWarnings("unchecked")
    public ConcurrentSkipListSet<E> clone() {
        try {
            ConcurrentSkipListSet<E> copy = (ConcurrentSkipListSet<E>) super.clone();
            copy.map = new ConcurrentSkipListMap<>(map);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    private E keyOf(Map.Entry<E, Object> entry) {
        return entry == null ? null : entry.getKey();
    }

    public boolean add(E element) {
        if (present == null) {
            throw new UnsupportedOperationException();
        }
        return map.putIfAbsent(element, present) == null;
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean contains(Object element) {
        return map.containsKey(element);
    }

    public boolean remove(Object element) {
        return map.remove(element) != null;
    }

    public void clear() {
        map.clear();
    }

    public Iterator<E> iterator() {
        return ((ConcurrentSkipListMap<E, Object>) map).walk(Map.Entry::getKey);
    }

    public Iterator<E> descendingIterator() {
        return descendingSet().iterator();
    }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.DISTINCT | Spliterator.CONCURRENT);
    }

    public Comparator<? super E> comparator() {
        return map.comparator();
    }

    public E first() {
        return map.firstKey();
    }

    public E last() {
        return map.lastKey();
    }

    public E pollFirst() {
        return keyOf(map.pollFirstEntry());
    }

    public E pollLast() {
        return keyOf(map.pollLastEntry());
    }

    public E lower(E element) {
        return map.lowerKey(element);
    }

    public E floor(E element) {
        return map.floorKey(element);
    }

    public E ceiling(E element) {
        return map.ceilingKey(element);
    }

    public E higher(E element) {
        return map.higherKey(element);
    }

    public NavigableSet<E> subSet(E from, boolean hasFrom, E to, boolean hasTo) {
        return new ConcurrentSkipListSet<>(map.subMap(from, hasFrom, to, hasTo), present);
    }

    public NavigableSet<E> headSet(E to, boolean hasTo) {
        return new ConcurrentSkipListSet<>(map.headMap(to, hasTo), present);
    }

    public NavigableSet<E> tailSet(E from, boolean hasFrom) {
        return new ConcurrentSkipListSet<>(map.tailMap(from, hasFrom), present);
    }

    public NavigableSet<E> subSet(E from, E to) {
        return new ConcurrentSkipListSet<>(map.subMap(from, to), present);
    }

    public NavigableSet<E> headSet(E to) {
        return new ConcurrentSkipListSet<>(map.headMap(to), present);
    }

    public NavigableSet<E> tailSet(E from) {
        return new ConcurrentSkipListSet<>(map.tailMap(from), present);
    }

    public NavigableSet<E> descendingSet() {
        return new ConcurrentSkipListSet<>(map.descendingMap(), present);
    }
}
