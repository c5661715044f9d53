package java.util;

/** Any sorted map seen from its other end, or a range of that view. Its keys do the work. */
final class ReversedSortedMap<K, V> extends AbstractMap<K, V> implements SortedMap<K, V> {
    private final SortedMap<K, V> map;
    private final ReversedSortedSet<K> keys;

    ReversedSortedMap(SortedMap<K, V> map) {
        this(map, new ReversedSortedSet<>(new SortedKeys<>(map)));
    }

    private ReversedSortedMap(SortedMap<K, V> map, ReversedSortedSet<K> keys) {
        this.map = map;
        this.keys = keys;
    }

    public int size() {
        return keys.size();
    }

    public boolean isEmpty() {
        return keys.isEmpty();
    }

    public Comparator<? super K> comparator() {
        return keys.comparator();
    }

    public K firstKey() {
        return keys.first();
    }

    public K lastKey() {
        return keys.last();
    }

    public V put(K key, V value) {
        return map.put(keys.requireCovered(key), value);
    }

    public V remove(Object key) {
        return keys.covers(key) ? map.remove(key) : null;
    }

    public SortedMap<K, V> subMap(K from, K to) {
        return new ReversedSortedMap<>(map, keys.subSet(from, to));
    }

    public SortedMap<K, V> headMap(K to) {
        return new ReversedSortedMap<>(map, keys.headSet(to));
    }

    public SortedMap<K, V> tailMap(K from) {
        return new ReversedSortedMap<>(map, keys.tailSet(from));
    }

    public SortedMap<K, V> reversed() {
        return keys.isWhole() ? map : new ReversedSortedMap<>(this);
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapViews.Entries<>(this);
    }

    int viewTraits() {
        return Spliterator.ORDERED | Spliterator.SIZED;
    }

    boolean removeKey(Object key) {
        return keys.remove(key);
    }

    Iterator<K> keyIterator() {
        return keys.iterator();
    }

    @SuppressWarnings("unchecked")
    Entry<K, V> findEntry(Object key) {
        return keys.contains(key) ? entryOf((K) key) : null;
    }

    private Entry<K, V> entryOf(K key) {
        return new SimpleEntry<K, V>(key, map.get(key)) {
            public V setValue(V value) {
                map.put(getKey(), value);
                return super.setValue(value);
            }
        };
    }

    Iterator<Entry<K, V>> entryIterator() {
        Iterator<K> rest = keys.iterator();
        return new Iterator<Entry<K, V>>() {
            public boolean hasNext() {
                return rest.hasNext();
            }

            public Entry<K, V> next() {
                return entryOf(rest.next());
            }

            public void remove() {
                rest.remove();
            }
        };
    }

    /** A sorted map's own key set need not be a {@link SortedSet}. */
    private static final class SortedKeys<K> extends AbstractSet<K> implements SortedSet<K> {
        private final SortedMap<K, ?> map;

        SortedKeys(SortedMap<K, ?> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public Iterator<K> iterator() {
            return map.keySet().iterator();
        }

        public boolean contains(Object key) {
            return map.containsKey(key);
        }

        public Comparator<? super K> comparator() {
            return map.comparator();
        }

        public K first() {
            return map.firstKey();
        }

        public K last() {
            return map.lastKey();
        }

        public SortedSet<K> subSet(K from, K to) {
            return new SortedKeys<>(map.subMap(from, to));
        }

        public SortedSet<K> headSet(K to) {
            return new SortedKeys<>(map.headMap(to));
        }

        public SortedSet<K> tailSet(K from) {
            return new SortedKeys<>(map.tailMap(from));
        }

        public boolean remove(Object key) {
            boolean isPresent = map.containsKey(key);
            map.remove(key);
            return isPresent;
        }
    }
}
