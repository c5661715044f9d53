package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A view of a map that lets in only keys of one class, and values of another. */
class CheckedMap<K, V> implements Map<K, V>, Serializable {
    final Map<K, V> map;
    final Class<K> keyType;
    final Class<V> valueType;

    CheckedMap(Map<K, V> map, Class<K> keyType, Class<V> valueType) {
        this.map = Objects.requireNonNull(map);
        this.keyType = Objects.requireNonNull(keyType);
        this.valueType = Objects.requireNonNull(valueType);
    }

    private K checkedKey(K key) {
        return Checked.check(key, keyType, "key", "map");
    }

    private V checkedValue(V value) {
        return Checked.check(value, valueType, "value", "map");
    }

    private BiFunction<K, V, V> checking(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        return (key, old) -> {
            V value = function.apply(key, old);
            checkedKey(key);
            return checkedValue(value);
        };
    }

    final Entry<K, V> guarded(Entry<K, V> entry) {
        return entry == null ? null : new Guard(entry);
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

    public V remove(Object key) {
        return map.remove(key);
    }

    public boolean remove(Object key, Object value) {
        return map.remove(key, value);
    }

    public void clear() {
        map.clear();
    }

    public Set<K> keySet() {
        return map.keySet();
    }

    public Collection<V> values() {
        return map.values();
    }

    public Set<Entry<K, V>> entrySet() {
        return new Entries();
    }

    public boolean equals(Object other) {
        return other == this || map.equals(other);
    }

    public int hashCode() {
        return map.hashCode();
    }

    public String toString() {
        return map.toString();
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        map.forEach(action);
    }

    public V put(K key, V value) {
        return map.put(checkedKey(key), checkedValue(value));
    }

    public V putIfAbsent(K key, V value) {
        return map.putIfAbsent(checkedKey(key), checkedValue(value));
    }

    public V replace(K key, V value) {
        return map.replace(checkedKey(key), checkedValue(value));
    }

    public boolean replace(K key, V old, V value) {
        return map.replace(checkedKey(key), old, checkedValue(value));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        map.replaceAll(checking(function));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return map.compute(key, checking(function));
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return map.computeIfPresent(key, checking(function));
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        return map.computeIfAbsent(key, absent -> checkedValue(function.apply(checkedKey(absent))));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        return map.merge(key, value, (old, given) -> checkedValue(function.apply(old, given)));
    }

    /** All are put or none. */
    public void putAll(Map<? extends K, ? extends V> other) {
        List<Entry<K, V>> entries = new ArrayList<>();
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) {
            entries.add(new AbstractMap.SimpleEntry<>(checkedKey(entry.getKey()), checkedValue(entry.getValue())));
        }
        for (Entry<K, V> entry : entries) {
            map.put(entry.getKey(), entry.getValue());
        }
    }

    private final class Guard implements Entry<K, V> {
        private final Entry<K, V> entry;

        Guard(Entry<K, V> entry) {
            this.entry = entry;
        }

        public K getKey() {
            return entry.getKey();
        }

        public V getValue() {
            return entry.getValue();
        }

        public V setValue(V value) {
            return entry.setValue(checkedValue(value));
        }

        public boolean equals(Object other) {
            return MapViews.snapshot(entry).equals(other);
        }

        public int hashCode() {
            return entry.hashCode();
        }

        public String toString() {
            return entry.toString();
        }
    }

    private final class Entries extends AbstractSet<Entry<K, V>> {
        private final Set<Entry<K, V>> entries = map.entrySet();

        public int size() {
            return entries.size();
        }

        public void clear() {
            entries.clear();
        }

        public boolean contains(Object element) {
            return element instanceof Entry && entries.contains(MapViews.snapshot((Entry<?, ?>) element));
        }

        public boolean remove(Object element) {
            return element instanceof Entry && entries.remove(MapViews.snapshot((Entry<?, ?>) element));
        }

        public Iterator<Entry<K, V>> iterator() {
            return new Checked.OfIterator<Entry<K, V>>(entries.iterator()) {
                public Entry<K, V> next() {
                    return guarded(super.next());
                }
            };
        }
    }

    static class Sorted<K, V> extends CheckedMap<K, V> implements SortedMap<K, V> {
        private final SortedMap<K, V> sorted;

        Sorted(SortedMap<K, V> sorted, Class<K> keyType, Class<V> valueType) {
            super(sorted, keyType, valueType);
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
            return new Sorted<>(sorted.subMap(from, to), keyType, valueType);
        }

        public SortedMap<K, V> headMap(K to) {
            return new Sorted<>(sorted.headMap(to), keyType, valueType);
        }

        public SortedMap<K, V> tailMap(K from) {
            return new Sorted<>(sorted.tailMap(from), keyType, valueType);
        }
    }

    static final class Navigable<K, V> extends Sorted<K, V> implements NavigableMap<K, V> {
        private final NavigableMap<K, V> navigable;

        Navigable(NavigableMap<K, V> navigable, Class<K> keyType, Class<V> valueType) {
            super(navigable, keyType, valueType);
            this.navigable = navigable;
        }

        public K lowerKey(K key) {
            return navigable.lowerKey(key);
        }

        public Entry<K, V> lowerEntry(K key) {
            return guarded(navigable.lowerEntry(key));
        }

        public K floorKey(K key) {
            return navigable.floorKey(key);
        }

        public Entry<K, V> floorEntry(K key) {
            return guarded(navigable.floorEntry(key));
        }

        public K ceilingKey(K key) {
            return navigable.ceilingKey(key);
        }

        public Entry<K, V> ceilingEntry(K key) {
            return guarded(navigable.ceilingEntry(key));
        }

        public K higherKey(K key) {
            return navigable.higherKey(key);
        }

        public Entry<K, V> higherEntry(K key) {
            return guarded(navigable.higherEntry(key));
        }

        public Entry<K, V> firstEntry() {
            return guarded(navigable.firstEntry());
        }

        public Entry<K, V> lastEntry() {
            return guarded(navigable.lastEntry());
        }

        public Entry<K, V> pollFirstEntry() {
            return guarded(navigable.pollFirstEntry());
        }

        public Entry<K, V> pollLastEntry() {
            return guarded(navigable.pollLastEntry());
        }

        public NavigableSet<K> keySet() {
            return navigableKeySet();
        }

        public NavigableSet<K> navigableKeySet() {
            return new Checked.OfNavigableSet<>(navigable.navigableKeySet(), keyType);
        }

        public NavigableSet<K> descendingKeySet() {
            return new Checked.OfNavigableSet<>(navigable.descendingKeySet(), keyType);
        }

        public NavigableMap<K, V> descendingMap() {
            return new Navigable<>(navigable.descendingMap(), keyType, valueType);
        }

        public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
            return new Navigable<>(navigable.subMap(from, fromInclusive, to, toInclusive), keyType, valueType);
        }

        public NavigableMap<K, V> headMap(K to, boolean inclusive) {
            return new Navigable<>(navigable.headMap(to, inclusive), keyType, valueType);
        }

        public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
            return new Navigable<>(navigable.tailMap(from, inclusive), keyType, valueType);
        }

        public NavigableMap<K, V> subMap(K from, K to) {
            return subMap(from, true, to, false);
        }

        public NavigableMap<K, V> headMap(K to) {
            return headMap(to, false);
        }

        public NavigableMap<K, V> tailMap(K from) {
            return tailMap(from, true);
        }
    }
}
