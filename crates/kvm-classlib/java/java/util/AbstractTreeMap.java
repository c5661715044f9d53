package java.util;

/** The navigation that a {@link TreeMap} and its ranges share. "Up" is the direction in which the map iterates. */
abstract class AbstractTreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    /** The last node if {@code up}, else the first. */
    abstract RedBlackTree.Node<K, V> end(boolean up);

    abstract RedBlackTree.Node<K, V> nearest(K key, boolean up, boolean inclusive);

    abstract void delete(RedBlackTree.Node<K, V> node);

    abstract RedBlackTree.Node<K, V> findEntry(Object key);

    abstract TreeRange<K, V> asRange();

    abstract <T> Iterator<T> walk(int yields);

    private static <K> K keyOf(RedBlackTree.Node<K, ?> node) {
        return node == null ? null : node.key;
    }

    final RedBlackTree.Node<K, V> take(RedBlackTree.Node<K, V> node) {
        if (node != null) {
            delete(node);
        }
        return node;
    }

    final boolean removeKey(Object key) {
        return take(findEntry(key)) != null;
    }

    public V remove(Object key) {
        RedBlackTree.Node<K, V> node = take(findEntry(key));
        return node == null ? null : node.value;
    }

    public K firstKey() {
        return Checks.found(end(false)).key;
    }

    public Entry<K, V> firstEntry() {
        return MapViews.snapshot(end(false));
    }

    public Entry<K, V> pollFirstEntry() {
        return MapViews.snapshot(take(end(false)));
    }

    public K lastKey() {
        return Checks.found(end(true)).key;
    }

    public Entry<K, V> lastEntry() {
        return MapViews.snapshot(end(true));
    }

    public Entry<K, V> pollLastEntry() {
        return MapViews.snapshot(take(end(true)));
    }

    public K lowerKey(K key) {
        return keyOf(nearest(key, false, false));
    }

    public Entry<K, V> lowerEntry(K key) {
        return MapViews.snapshot(nearest(key, false, false));
    }

    public K floorKey(K key) {
        return keyOf(nearest(key, false, true));
    }

    public Entry<K, V> floorEntry(K key) {
        return MapViews.snapshot(nearest(key, false, true));
    }

    public K ceilingKey(K key) {
        return keyOf(nearest(key, true, true));
    }

    public Entry<K, V> ceilingEntry(K key) {
        return MapViews.snapshot(nearest(key, true, true));
    }

    public K higherKey(K key) {
        return keyOf(nearest(key, true, false));
    }

    public Entry<K, V> higherEntry(K key) {
        return MapViews.snapshot(nearest(key, true, false));
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapViews.Entries<>(this);
    }

    public Set<K> keySet() {
        return navigableKeySet();
    }

    public NavigableSet<K> navigableKeySet() {
        return new NavigableKeys<>(this);
    }

    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    public NavigableMap<K, V> descendingMap() {
        return asRange().flipped();
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return asRange().narrowed(new TreeRange.Bound<>(from, fromInclusive), new TreeRange.Bound<>(to, toInclusive));
    }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return asRange().narrowed(null, new TreeRange.Bound<>(to, inclusive));
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return asRange().narrowed(new TreeRange.Bound<>(from, inclusive), null);
    }

    public SortedMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    public SortedMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    public SortedMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    final Iterator<Entry<K, V>> entryIterator() {
        return walk(MapViews.ENTRIES);
    }

    final Iterator<K> keyIterator() {
        return walk(MapViews.KEYS);
    }

    final Iterator<V> valueIterator() {
        return walk(MapViews.VALUES);
    }

    final int viewTraits() {
        return Spliterator.ORDERED | Spliterator.SIZED;
    }
}
