package java.util;

/** The key, value and entry views of an {@link AbstractMap}, and operations that suit any map. */
final class MapViews {
    /** What an iterator over a map's nodes yields. */
    static final int KEYS = 0;
    static final int VALUES = 1;
    static final int ENTRIES = 2;

    private MapViews() {}

    static boolean maps(Map<?, ?> map, Object key, Object value) {
        Object actual = map.get(key);
        return actual != null ? actual.equals(value) : value == null && map.containsKey(key);
    }

    static <K, V> V putOrRemove(Map<K, V> map, K key, V value) {
        if (value != null) {
            map.put(key, value);
        } else {
            map.remove(key);
        }
        return value;
    }

    static <K, V> Map.Entry<K, V> snapshot(Map.Entry<K, V> entry) {
        return entry == null ? null : new AbstractMap.SimpleImmutableEntry<>(entry);
    }

    static <K, V> Map.Entry<K, V> first(Map<K, V> map, boolean remove) {
        Iterator<Map.Entry<K, V>> entries = map.entrySet().iterator();
        if (!entries.hasNext()) {
            return null;
        }
        Map.Entry<K, V> first = snapshot(entries.next());
        if (remove) {
            entries.remove();
        }
        return first;
    }

    static boolean equal(Map<?, ?> map, Object other) {
        return other == map || isMapOfSize(other, map.size()) && mapsAll((Map<?, ?>) other, map.entrySet().iterator());
    }

    static boolean isMapOfSize(Object other, int size) {
        return other instanceof Map && ((Map<?, ?>) other).size() == size;
    }

    static boolean mapsAll(Map<?, ?> map, Iterator<? extends Map.Entry<?, ?>> entries) {
        try {
            while (entries.hasNext()) {
                Map.Entry<?, ?> entry = entries.next();
                if (!maps(map, entry.getKey(), entry.getValue())) {
                    return false;
                }
            }
            return true;
        } catch (ClassCastException | NullPointerException cannotBeAKey) {
            return false;
        }
    }

    static <K, V> String toString(Map<K, V> map, Iterator<Map.Entry<K, V>> entries) {
        StringBuilder text = new StringBuilder("{");
        String separator = "";
        while (entries.hasNext()) {
            Map.Entry<K, V> entry = entries.next();
            K key = entry.getKey();
            V value = entry.getValue();
            text.append(separator).append(key == map ? "(this Map)" : key);
            text.append('=').append(value == map ? "(this Map)" : value);
            separator = ", ";
        }
        return text.append('}').toString();
    }

    private static <T> Spliterator<T> cursor(Collection<T> view, int traits) {
        return (traits & Spliterator.SIZED) != 0 ? new CollectionCursor<>(view, traits)
                : new CollectionCursor<>(view.iterator(), view.size(), traits);
    }

    static class Keys<K> extends AbstractSet<K> {
        final AbstractMap<K, ?> map;

        Keys(AbstractMap<K, ?> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public boolean isEmpty() {
            return map.isEmpty();
        }

        public void clear() {
            map.clear();
        }

        public Iterator<K> iterator() {
            return map.keyIterator();
        }

        public Spliterator<K> spliterator() {
            return cursor(this, map.viewTraits() | Spliterator.DISTINCT);
        }

        public boolean contains(Object key) {
            return map.containsKey(key);
        }

        public boolean remove(Object key) {
            return map.removeKey(key);
        }
    }

    static class Values<V> extends AbstractCollection<V> {
        final AbstractMap<?, V> map;

        Values(AbstractMap<?, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public boolean isEmpty() {
            return map.isEmpty();
        }

        public void clear() {
            map.clear();
        }

        public Iterator<V> iterator() {
            return map.valueIterator();
        }

        public Spliterator<V> spliterator() {
            return cursor(this, map.viewTraits());
        }

        public boolean contains(Object value) {
            return map.containsValue(value);
        }
    }

    /** For maps that override {@code entryIterator}, {@code findEntry} and {@code removeKey}. */
    static final class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
        private final AbstractMap<K, V> map;

        Entries(AbstractMap<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public boolean isEmpty() {
            return map.isEmpty();
        }

        public void clear() {
            map.clear();
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            return map.entryIterator();
        }

        public Spliterator<Map.Entry<K, V>> spliterator() {
            return cursor(this, map.viewTraits() | Spliterator.DISTINCT);
        }

        public boolean contains(Object element) {
            if (!(element instanceof Map.Entry)) {
                return false;
            }
            Map.Entry<?, ?> wanted = (Map.Entry<?, ?>) element;
            Map.Entry<K, V> entry = map.findEntry(wanted.getKey());
            return entry != null && map.sameValue(entry.getValue(), wanted.getValue());
        }

        public boolean remove(Object element) {
            return contains(element) && map.removeKey(((Map.Entry<?, ?>) element).getKey());
        }
    }

    /** The keys or the values of an iterator's entries. */
    static final class Projection<T> implements Iterator<T> {
        private final Iterator<? extends Map.Entry<?, ?>> entries;
        private final boolean keys;

        Projection(Iterator<? extends Map.Entry<?, ?>> entries, boolean keys) {
            this.entries = entries;
            this.keys = keys;
        }

        public boolean hasNext() {
            return entries.hasNext();
        }

        @SuppressWarnings("unchecked")
        public T next() {
            Map.Entry<?, ?> entry = entries.next();
            return (T) (keys ? entry.getKey() : entry.getValue());
        }

        public void remove() {
            entries.remove();
        }
    }
}
