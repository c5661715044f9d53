package java.util;

import java.io.Serializable;

/** The part of a {@link TreeMap} between two bounds, in either direction. */
final class TreeRange<K, V> extends AbstractTreeMap<K, V> implements Serializable {
    private final TreeMap<K, V> map;
    /** The bounds, in the map's own order. Null is no bound. */
    private final Bound<K> low;
    private final Bound<K> high;
    private final boolean ascending;
    /** The size, as counted when the map's {@code modCount} was {@code countedAt}; negative before that. */
    private int size = -1;
    private int countedAt;

    static final class Bound<K> {
        final K key;
        final boolean inclusive;

        Bound(K key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    TreeRange(TreeMap<K, V> map, Bound<K> low, Bound<K> high, boolean ascending) {
        this.map = map;
        this.low = low;
        this.high = high;
        this.ascending = ascending;
    }

    TreeRange<K, V> asRange() {
        return this;
    }

    TreeRange<K, V> flipped() {
        return new TreeRange<>(map, low, high, !ascending);
    }

    /** A null bound stays as it is. */
    TreeRange<K, V> narrowed(Bound<K> from, Bound<K> to) {
        checkBound(from, "fromKey");
        checkBound(to, "toKey");
        Bound<K> newLow = ascending ? from : to;
        Bound<K> newHigh = ascending ? to : from;
        newLow = newLow == null ? low : newLow;
        newHigh = newHigh == null ? high : newHigh;
        if (newLow != null && newHigh != null && map.compare(newLow.key, newHigh.key) > 0) {
            throw new IllegalArgumentException("fromKey > toKey");
        }
        return new TreeRange<>(map, newLow, newHigh, ascending);
    }

    private void checkBound(Bound<K> bound, String name) {
        if (bound == null) {
            return;
        }
        map.compare(bound.key, bound.key);
        if (beyond(bound.key, false, !bound.inclusive) || beyond(bound.key, true, !bound.inclusive)) {
            throw new IllegalArgumentException(name + " out of range");
        }
    }

    /** Whether a key is past the high or the low bound. If {@code closed}, the bound's own key never is. */
    private boolean beyond(Object key, boolean highSide, boolean closed) {
        Bound<K> bound = highSide ? high : low;
        if (bound == null) {
            return false;
        }
        int sign = map.compare(key, bound.key);
        return sign == 0 ? !closed && !bound.inclusive : sign > 0 == highSide;
    }

    private boolean covers(Object key) {
        return !beyond(key, false, false) && !beyond(key, true, false);
    }

    private RedBlackTree.Node<K, V> unlessBeyond(RedBlackTree.Node<K, V> node, boolean highSide) {
        return node == null || beyond(node.key, highSide, false) ? null : node;
    }

    RedBlackTree.Node<K, V> end(boolean up) {
        boolean highSide = up == ascending;
        Bound<K> bound = highSide ? high : low;
        return unlessBeyond(bound == null
                ? map.end(highSide) : map.nearest(bound.key, !highSide, bound.inclusive), !highSide);
    }

    RedBlackTree.Node<K, V> nearest(K key, boolean up, boolean inclusive) {
        boolean highSide = up == ascending;
        return beyond(key, !highSide, false) ? end(!up) : unlessBeyond(map.nearest(key, highSide, inclusive), highSide);
    }

    RedBlackTree.Node<K, V> findEntry(Object key) {
        return covers(key) ? map.findEntry(key) : null;
    }

    void delete(RedBlackTree.Node<K, V> node) {
        map.delete(node);
    }

    <T> Iterator<T> walk(int yields) {
        RedBlackTree.Node<K, V> first = end(false);
        return map.new Walk<T>(first, first == null ? null : end(true).neighbour(ascending), ascending, yields);
    }

    public Comparator<? super K> comparator() {
        return ascending ? map.comparator() : Orders.reverse(map.comparator());
    }

    public boolean isEmpty() {
        return end(false) == null;
    }

    public int size() {
        if (low == null && high == null) {
            return map.size();
        }
        if (size < 0 || countedAt != map.modCount) {
            int count = 0;
            for (Iterator<K> keys = keyIterator(); keys.hasNext(); keys.next()) {
                count++;
            }
            size = count;
            countedAt = map.modCount;
        }
        return size;
    }

    public V put(K key, V value) {
        if (!covers(key)) {
            throw new IllegalArgumentException("key out of range");
        }
        return map.put(key, value);
    }

    public void clear() {
        for (Iterator<K> keys = keyIterator(); keys.hasNext();) {
            keys.next();
            keys.remove();
        }
    }
}
