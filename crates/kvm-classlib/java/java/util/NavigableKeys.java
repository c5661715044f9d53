package java.util;

/** The keys of a {@link TreeMap} or of a range of one. */
class NavigableKeys<E> extends AbstractSet<E> implements NavigableSet<E> {
    AbstractTreeMap<E, ?> map;

    NavigableKeys(NavigableMap<E, ?> map) {
        this.map = (AbstractTreeMap<E, ?>) map;
    }

    /** A set of the same kind as this one, over a range of its map. */
    NavigableSet<E> over(NavigableMap<E, ?> range) {
        return new NavigableKeys<>(range);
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
        return map.removeKey(element);
    }

    public Iterator<E> iterator() {
        return map.keyIterator();
    }

    public Iterator<E> descendingIterator() {
        return map.asRange().flipped().keyIterator();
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

    public void clear() {
        map.clear();
    }

    public E pollFirst() {
        return poll(map, false);
    }

    public E pollLast() {
        return poll(map, true);
    }

    private static <E, V> E poll(AbstractTreeMap<E, V> map, boolean last) {
        RedBlackTree.Node<E, V> node = map.take(map.end(last));
        return node == null ? null : node.key;
    }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return over(map.subMap(from, fromInclusive, to, toInclusive));
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return over(map.headMap(to, inclusive));
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return over(map.tailMap(from, inclusive));
    }

    public NavigableSet<E> descendingSet() {
        return over(map.descendingMap());
    }

    public SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    public SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    public SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }
}
