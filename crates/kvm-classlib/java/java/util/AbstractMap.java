package java.util;

import java.io.Serializable;

/** A map built on {@link #entrySet}. */
public abstract class AbstractMap<K, V> implements Map<K, V> {
    // The views are kept, since a collection of values is equal only to itself.
    private transient Set<K> keys;
    private transient Collection<V> values;

    protected AbstractMap() {}

    public abstract Set<Entry<K, V>> entrySet();

    public int size() {
        return entrySet().size();
    }

    public boolean isEmpty() {
        return size() == 0;
    }

    public boolean containsKey(Object key) {
        return findEntry(key) != null;
    }

    public boolean containsValue(Object value) {
        return AbstractCollection.advancePast(valueIterator(), value);
    }

    public V get(Object key) {
        Entry<K, V> entry = findEntry(key);
        return entry == null ? null : entry.getValue();
    }

    public V put(K key, V value) {
        throw new UnsupportedOperationException();
    }

    public V remove(Object key) {
        for (Iterator<Entry<K, V>> entries = entrySet().iterator(); entries.hasNext();) {
            Entry<K, V> entry = entries.next();
            if (Objects.equals(key, entry.getKey())) {
                V old = entry.getValue();
                entries.remove();
                return old;
            }
        }
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public void clear() {
        entrySet().clear();
    }

    public Set<K> keySet() {
        return keys != null ? keys : (keys = makeKeyView());
    }

    public Collection<V> values() {
        return values != null ? values : (values = makeValueView());
    }

    public boolean equals(Object other) {
        return MapViews.equal(this, other);
    }

    public int hashCode() {
        int hash = 0;
        for (Entry<K, V> entry : entrySet()) {
            hash += entry.hashCode();
        }
        return hash;
    }

    public String toString() {
        return MapViews.toString(this, entrySet().iterator());
    }

    protected Object clone() throws CloneNotSupportedException {
        AbstractMap<?, ?> copy = (AbstractMap<?, ?>) super.clone();
        copy.keys = null;
        copy.values = null;
        return copy;
    }

    // The views in MapViews work through the methods below, which this package's maps replace with direct ones.

    Set<K> makeKeyView() {
        return new MapViews.Keys<>(this);
    }

    Collection<V> makeValueView() {
        return new MapViews.Values<>(this);
    }

    /** The characteristics of the views' spliterators. */
    int viewTraits() {
        return Spliterator.SIZED;
    }

    Entry<K, V> findEntry(Object key) {
        for (Entry<K, V> entry : entrySet()) {
            if (Objects.equals(key, entry.getKey())) {
                return entry;
            }
        }
        return null;
    }

    boolean removeKey(Object key) {
        return AbstractCollection.removeNext(keyIterator(), key);
    }

    boolean sameValue(Object a, Object b) {
        return Objects.equals(a, b);
    }

    Iterator<Entry<K, V>> entryIterator() {
        return entrySet().iterator();
    }

    Iterator<K> keyIterator() {
        return new MapViews.Projection<>(entryIterator(), true);
    }

    Iterator<V> valueIterator() {
        return new MapViews.Projection<>(entryIterator(), false);
    }

    /** An entry that belongs to no map. */
    public static class SimpleEntry<K, V> extends BasicEntry<K, V> implements Entry<K, V>, Serializable {
        public SimpleEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleEntry(Entry<? extends K, ? extends V> entry) {
            this(entry.getKey(), entry.getValue());
        }
    }

    /** An entry that belongs to no map and cannot be changed. */
    public static class SimpleImmutableEntry<K, V> extends BasicEntry<K, V> implements Entry<K, V>, Serializable {
        public SimpleImmutableEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }

        public SimpleImmutableEntry(Entry<? extends K, ? extends V> entry) {
            this(entry.getKey(), entry.getValue());
        }

        public V setValue(V value) {
            throw new UnsupportedOperationException();
        }
    }
}
