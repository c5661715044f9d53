package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** A view of a map that refuses every change, even one that would do nothing. */
class ReadOnlyMap<K, V> implements FixedMap<K, V>, Serializable {
    final Map<K, V> map;
    private Collection<V> values;

    ReadOnlyMap(Map<K, V> map) {
        this.map = Objects.requireNonNull(map);
    }

    public int size() {
        return map.size();
    }

    public boolean isEmpty() {
        return map.isEmpty();
    }

    public boolean containsKey(Object key) {
        return map.containsKey(key);
    }

    public boolean containsValue(Object value) {
        return map.containsValue(value);
    }

    public V get(Object key) {
        return map.get(key);
    }

    public V getOrDefault(Object key, V fallback) {
        return map.getOrDefault(key, fallback);
    }

    public int hashCode() {
        return map.hashCode();
    }

    public String toString() {
        return map.toString();
    }

    public boolean equals(Object other) {
        return other == this || map.equals(other);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        map.forEach(action);
    }

    public Set<K> keySet() {
        return new ReadOnly.OfSet<>(map.keySet());
    }

    public Collection<V> values() {
        return values != null ? values : (values = makeValueView());
    }

    Collection<V> makeValueView() {
        return new ReadOnly.OfCollection<>(map.values());
    }

    public Set<Entry<K, V>> entrySet() {
        return new ReadOnly.OfSet<>(new Entries<>(map.entrySet()));
    }

    public V put(K key, V value) {
        throw ReadOnly.refusal();
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        throw ReadOnly.refusal();
    }

    public V remove(Object key) {
        throw ReadOnly.refusal();
    }

    public void clear() {
        throw ReadOnly.refusal();
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        throw ReadOnly.refusal();
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        throw ReadOnly.refusal();
    }

    /** Hands out copies of the entries, through which the map cannot be changed. */
    private static final class Entries<K, V> extends AbstractSet<Entry<K, V>> {
        private final Set<Entry<K, V>> entries;

        Entries(Set<Entry<K, V>> entries) {
            this.entries = entries;
        }

        public int size() {
            return entries.size();
        }

        public boolean contains(Object element) {
            return element instanceof Entry && entries.contains(MapViews.snapshot((Entry<?, ?>) element));
        }

        public Iterator<Entry<K, V>> iterator() {
            return new ReadOnly.OfIterator<Entry<K, V>>(entries.iterator()) {
                public Entry<K, V> next() {
                    return MapViews.snapshot(super.next());
                }
            };
        }
    }

    static final class Sequenced<K, V> extends ReadOnlyMap<K, V> implements SequencedMap<K, V> {
        Sequenced(SequencedMap<K, V> map) {
            super(map);
        }

        public SequencedMap<K, V> reversed() {
            return new Sequenced<>(((SequencedMap<K, V>) map).reversed());
        }

        public Entry<K, V> pollFirstEntry() {
            throw ReadOnly.refusal();
        }

        public Entry<K, V> pollLastEntry() {
            throw ReadOnly.refusal();
        }
    }

    static class Sorted<K, V> extends ReadOnlyMap<K, V> implements SortedMap<K, V> {
        private final SortedMap<K, V> sorted;

        Sorted(SortedMap<K, V> sorted) {
            super(sorted);
            this.sorted = sorted;
        }

        public Comparator<? super K> comparator() {
            return sorted.comparator();
        }

        public K firstKey() {
            return sorted.firstKey();
        }

        public K lastKey() {
            return sorted.lastKey();
        }

        public SortedMap<K, V> subMap(K from, K to) {
            return new Sorted<>(sorted.subMap(from, to));
        }

        public SortedMap<K, V> headMap(K to) {
            return new Sorted<>(sorted.headMap(to));
        }

        public SortedMap<K, V> tailMap(K from) {
            return new Sorted<>(sorted.tailMap(from));
        }

        public SortedMap<K, V> reversed() {
            return new Sorted<>(sorted.reversed());
        }

        public Entry<K, V> pollFirstEntry() {
            throw ReadOnly.refusal();
        }

        public Entry<K, V> pollLastEntry() {
            throw ReadOnly.refusal();
        }
    }

    static final class Navigable<K, V> extends Sorted<K, V> implements NavigableMap<K, V> {
        private final NavigableMap<K, V> navigable;

        Navigable(NavigableMap<K, V> navigable) {
            super(navigable);
            this.navigable = navigable;
        }

        public K lowerKey(K key) {
            return navigable.lowerKey(key);
        }

        public Entry<K, V> lowerEntry(K key) {
            return MapViews.snapshot(navigable.lowerEntry(key));
        }

        public K floorKey(K key) {
            return navigable.floorKey(key);
        }

        public Entry<K, V> floorEntry(K key) {
            return MapViews.snapshot(navigable.floorEntry(key));
        }

        public K ceilingKey(K key) {
            return navigable.ceilingKey(key);
        }

        public Entry<K, V> ceilingEntry(K key) {
            return MapViews.snapshot(navigable.ceilingEntry(key));
        }

        public K higherKey(K key) {
            return navigable.higherKey(key);
        }

        public Entry<K, V> higherEntry(K key) {
            return MapViews.snapshot(navigable.higherEntry(key));
        }

        public Entry<K, V> firstEntry() {
            return MapViews.snapshot(navigable.firstEntry());
        }

        public Entry<K, V> lastEntry() {
            return MapViews.snapshot(navigable.lastEntry());
        }

        public NavigableSet<K> navigableKeySet() {
            return new ReadOnly.OfNavigableSet<>(navigable.navigableKeySet());
        }

        public NavigableSet<K> descendingKeySet() {
            return new ReadOnly.OfNavigableSet<>(navigable.descendingKeySet());
        }

        public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
            return new Navigable<>(navigable.subMap(from, fromInclusive, to, toInclusive));
        }

        public NavigableMap<K, V> headMap(K to, boolean inclusive) {
            return new Navigable<>(navigable.headMap(to, inclusive));
        }

        public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
            return new Navigable<>(navigable.tailMap(from, inclusive));
        }

        public NavigableMap<K, V> descendingMap() {
            return new Navigable<>(navigable.descendingMap());
        }

        public NavigableMap<K, V> reversed() {
            return new Navigable<>(navigable.reversed());
        }
    }
}
