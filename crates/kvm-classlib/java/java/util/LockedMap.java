package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A view of a map that holds a lock during each call. A null lock stands for the view itself. */
class LockedMap<K, V> implements Map<K, V>, Serializable {
    private final Map<K, V> map;
    final Object lock;
    private Collection<V> values;

    LockedMap(Map<K, V> map, Object lock) {
        this.map = Objects.requireNonNull(map);
        this.lock = lock == null ? this : lock;
    }

    public int size() {
        synchronized (lock) {
            return map.size();
        }
    }

    public boolean isEmpty() {
        synchronized (lock) {
            return map.isEmpty();
        }
    }

    public boolean containsKey(Object key) {
        synchronized (lock) {
            return map.containsKey(key);
        }
    }

    public boolean containsValue(Object value) {
        synchronized (lock) {
            return map.containsValue(value);
        }
    }

    public V get(Object key) {
        synchronized (lock) {
            return map.get(key);
        }
    }

    public V getOrDefault(Object key, V fallback) {
        synchronized (lock) {
            return map.getOrDefault(key, fallback);
        }
    }

    public V put(K key, V value) {
        synchronized (lock) {
            return map.put(key, value);
        }
    }

    public V putIfAbsent(K key, V value) {
        synchronized (lock) {
            return map.putIfAbsent(key, value);
        }
    }

    public V remove(Object key) {
        synchronized (lock) {
            return map.remove(key);
        }
    }

    public boolean remove(Object key, Object value) {
        synchronized (lock) {
            return map.remove(key, value);
        }
    }

    public V replace(K key, V value) {
        synchronized (lock) {
            return map.replace(key, value);
        }
    }

    public boolean replace(K key, V expected, V value) {
        synchronized (lock) {
            return map.replace(key, expected, value);
        }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        synchronized (lock) {
            return map.computeIfAbsent(key, function);
        }
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (lock) {
            return map.computeIfPresent(key, function);
        }
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (lock) {
            return map.compute(key, function);
        }
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        synchronized (lock) {
            return map.merge(key, value, function);
        }
    }

    public int hashCode() {
        synchronized (lock) {
            return map.hashCode();
        }
    }

    public String toString() {
        synchronized (lock) {
            return map.toString();
        }
    }

    public boolean equals(Object other) {
        synchronized (lock) {
            return other == this || map.equals(other);
        }
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        synchronized (lock) {
            map.putAll(other);
        }
    }

    public void clear() {
        synchronized (lock) {
            map.clear();
        }
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        synchronized (lock) {
            map.forEach(action);
        }
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (lock) {
            map.replaceAll(function);
        }
    }

    public Set<K> keySet() {
        synchronized (lock) {
            return new Locked.OfSet<>(map.keySet(), lock);
        }
    }

    public Collection<V> values() {
        synchronized (lock) {
            return values != null ? values : (values = new Locked.OfCollection<>(map.values(), lock));
        }
    }

    public Set<Entry<K, V>> entrySet() {
        synchronized (lock) {
            return new Locked.OfSet<>(map.entrySet(), lock);
        }
    }

    static class Sorted<K, V> extends LockedMap<K, V> implements SortedMap<K, V> {
        private final SortedMap<K, V> sorted;

        Sorted(SortedMap<K, V> sorted, Object lock) {
            super(sorted, lock);
            this.sorted = sorted;
        }

        public Comparator<? super K> comparator() {
            synchronized (lock) {
                return sorted.comparator();
            }
        }

        public K firstKey() {
            synchronized (lock) {
                return sorted.firstKey();
            }
        }

        public K lastKey() {
            synchronized (lock) {
                return sorted.lastKey();
            }
        }

        public Entry<K, V> firstEntry() {
            synchronized (lock) {
                return sorted.firstEntry();
            }
        }

        public Entry<K, V> lastEntry() {
            synchronized (lock) {
                return sorted.lastEntry();
            }
        }

        public Entry<K, V> pollFirstEntry() {
            synchronized (lock) {
                return sorted.pollFirstEntry();
            }
        }

        public Entry<K, V> pollLastEntry() {
            synchronized (lock) {
                return sorted.pollLastEntry();
            }
        }

        public SortedMap<K, V> subMap(K from, K to) {
            synchronized (lock) {
                return new Sorted<>(sorted.subMap(from, to), lock);
            }
        }

        public SortedMap<K, V> headMap(K to) {
            synchronized (lock) {
                return new Sorted<>(sorted.headMap(to), lock);
            }
        }

        public SortedMap<K, V> tailMap(K from) {
            synchronized (lock) {
                return new Sorted<>(sorted.tailMap(from), lock);
            }
        }

        public SortedMap<K, V> reversed() {
            synchronized (lock) {
                return new Sorted<>(sorted.reversed(), lock);
            }
        }
    }

    static final class Navigable<K, V> extends Sorted<K, V> implements NavigableMap<K, V> {
        private final NavigableMap<K, V> navigable;

        Navigable(NavigableMap<K, V> navigable, Object lock) {
            super(navigable, lock);
            this.navigable = navigable;
        }

        public K lowerKey(K key) {
            synchronized (lock) {
                return navigable.lowerKey(key);
            }
        }

        public Entry<K, V> lowerEntry(K key) {
            synchronized (lock) {
                return navigable.lowerEntry(key);
            }
        }

        public K floorKey(K key) {
            synchronized (lock) {
                return navigable.floorKey(key);
            }
        }

        public Entry<K, V> floorEntry(K key) {
            synchronized (lock) {
                return navigable.floorEntry(key);
            }
        }

        public K ceilingKey(K key) {
            synchronized (lock) {
                return navigable.ceilingKey(key);
            }
        }

        public Entry<K, V> ceilingEntry(K key) {
            synchronized (lock) {
                return navigable.ceilingEntry(key);
            }
        }

        public K higherKey(K key) {
            synchronized (lock) {
                return navigable.higherKey(key);
            }
        }

        public Entry<K, V> higherEntry(K key) {
            synchronized (lock) {
                return navigable.higherEntry(key);
            }
        }

        public NavigableSet<K> navigableKeySet() {
            synchronized (lock) {
                return new Locked.OfNavigableSet<>(navigable.navigableKeySet(), lock);
            }
        }

        public NavigableSet<K> descendingKeySet() {
            synchronized (lock) {
                return new Locked.OfNavigableSet<>(navigable.descendingKeySet(), lock);
            }
        }

        public NavigableMap<K, V> reversed() {
            return descendingMap();
        }

        public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
            synchronized (lock) {
                return new Navigable<>(navigable.subMap(from, fromInclusive, to, toInclusive), lock);
            }
        }

        public NavigableMap<K, V> headMap(K to, boolean inclusive) {
            synchronized (lock) {
                return new Navigable<>(navigable.headMap(to, inclusive), lock);
            }
        }

        public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
            synchronized (lock) {
                return new Navigable<>(navigable.tailMap(from, inclusive), lock);
            }
        }

        public NavigableMap<K, V> descendingMap() {
            synchronized (lock) {
                return new Navigable<>(navigable.descendingMap(), lock);
            }
        }
    }
}
