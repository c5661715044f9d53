package java.util;

/** What {@link Map#of} returns. Its order is unspecified, and here is that of the arguments. */
@SuppressWarnings("unchecked")
final class ImmutableMap<K, V> extends ReadOnlyMap<K, V> {
    private ImmutableMap(Map<K, V> entries) {
        super(entries);
    }

    static <K, V> Map<K, V> ofPairs(Object... pairs) {
        Map<K, V> map = new LinkedHashMap<>(HashMap.capacityFor(pairs.length / 2));
        for (int i = 0; i < pairs.length; i += 2) {
            if (map.put((K) Objects.requireNonNull(pairs[i]), (V) Objects.requireNonNull(pairs[i + 1])) != null) {
                throw new IllegalArgumentException("duplicate key: " + pairs[i]);
            }
        }
        return new ImmutableMap<>(map);
    }

    static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> source) {
        return source instanceof ImmutableMap
                ? (Map<K, V>) source : Map.ofEntries((Entry<K, V>[]) source.entrySet().toArray(new Entry<?, ?>[0]));
    }

    public V get(Object key) {
        return map.get(Objects.requireNonNull(key));
    }

    public V getOrDefault(Object key, V fallback) {
        return map.getOrDefault(Objects.requireNonNull(key), fallback);
    }

    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    public boolean containsValue(Object value) {
        return map.containsValue(Objects.requireNonNull(value));
    }

    public Set<K> keySet() {
        return new ImmutableSet<>(map.keySet());
    }

    Collection<V> makeValueView() {
        return new ReadOnly.OfCollection<V>(map.values()) {
            public boolean contains(Object value) {
                return containsValue(value);
            }
        };
    }

    static final class Pair<K, V> extends BasicEntry<K, V> {
        Pair(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public V setValue(V value) {
            throw new UnsupportedOperationException("not supported");
        }
    }
}
