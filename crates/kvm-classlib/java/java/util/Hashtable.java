package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A synchronized hash table without null keys or values.
 *
 * <p>Programs print these tables, so the order of iteration is HotSpot's: a key's bucket is its hash modulo the table's
 * length, new entries go to the front of their bucket, and buckets are visited from last to first.
 */
@SuppressWarnings("unchecked")
public class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
    Node<K, V>[] table;
    int count;
    int modCount;
    private int threshold;
    private final float loadFactor;
    private Collection<V> values;

    public Hashtable() {
        this(11, 0.75f);
    }

    public Hashtable(int capacity) {
        this(capacity, 0.75f);
    }

    public Hashtable(int capacity, float loadFactor) {
        Checks.capacity(capacity);
        if (!(loadFactor > 0)) {
            throw new IllegalArgumentException("Illegal Load: " + loadFactor);
        }
        this.loadFactor = loadFactor;
        allocate(capacity == 0 ? 1 : capacity);
    }

    public Hashtable(Map<? extends K, ? extends V> source) {
        this(Math.max(2 * source.size(), 11), 0.75f);
        putAll(source);
    }

    private void allocate(int length) {
        table = (Node<K, V>[]) new Node < ?, ? > [length];
        threshold = (int) (length * loadFactor);
    }

    public synchronized int size() {
        return count;
    }

    public synchronized boolean isEmpty() {
        return count == 0;
    }

    final Node<K, V> find(Object key, int hash) {
        Node<K, V>[] buckets = table;
        Node<K, V> node = buckets[(hash & Integer.MAX_VALUE) % buckets.length];
        while (node != null && !(node.hash == hash && (node.key == key || node.key.equals(key)))) {
            node = node.next;
        }
        return node;
    }

    public synchronized V get(Object key) {
        Node<K, V> node = find(key, key.hashCode());
        return node == null ? null : node.value;
    }

    public synchronized boolean containsKey(Object key) {
        return find(key, key.hashCode()) != null;
    }

    public synchronized boolean contains(Object value) {
        if (value == null) {
            throw new NullPointerException();
        }
        for (Node<K, V> node : table) {
            for (; node != null; node = node.next) {
                if (node.value.equals(value)) {
                    return true;
                }
            }
        }
        return false;
    }

    public boolean containsValue(Object value) {
        return contains(value);
    }

    public synchronized V put(K key, V value) {
        if (value == null) {
            throw new NullPointerException();
        }
        int hash = key.hashCode();
        Node<K, V> node = find(key, hash);
        if (node != null) {
            V old = node.value;
            node.value = value;
            return old;
        }
        if (count >= threshold) {
            rehash();
        }
        link(new Node<>(hash, key, value));
        count++;
        modCount++;
        return null;
    }

    private void link(Node<K, V> node) {
        Node<K, V>[] buckets = table;
        int index = (node.hash & Integer.MAX_VALUE) % buckets.length;
        node.next = buckets[index];
        buckets[index] = node;
    }

    /** Grows the table. */
    protected void rehash() {
        Node<K, V>[] old = table;
        allocate(2 * old.length + 1);
        modCount++;
        for (int i = old.length - 1; i >= 0; i--) {
            Node<K, V> node = old[i];
            while (node != null) {
                Node<K, V> next = node.next;
                link(node);
                node = next;
            }
        }
    }

    public synchronized V remove(Object key) {
        Node<K, V> node = find(key, key.hashCode());
        if (node == null) {
            return null;
        }
        unlink(node);
        return node.value;
    }

    final void unlink(Node<K, V> node) {
        int index = (node.hash & Integer.MAX_VALUE) % table.length;
        Node<K, V> before = table[index];
        if (before == node) {
            table[index] = node.next;
        } else {
            while (before.next != node) {
                before = before.next;
            }
            before.next = node.next;
        }
        count--;
        modCount++;
    }

    public synchronized void putAll(Map<? extends K, ? extends V> other) {
        for (Map.Entry<? extends K, ? extends V> entry : other.entrySet()) {
            put(entry.getKey(), entry.getValue());
        }
    }

    public synchronized void clear() {
        Node<K, V>[] buckets = table;
        for (int i = 0; i < buckets.length; i++) {
            buckets[i] = null;
        }
        count = 0;
        modCount++;
    }

    public synchronized Enumeration<K> keys() {
        return new Walk<>(MapViews.KEYS);
    }

    public synchronized Enumeration<V> elements() {
        return new Walk<>(MapViews.VALUES);
    }

    public Set<K> keySet() {
        return new Locked.OfSet<>(new View().keySet(), this);
    }

    public Collection<V> values() {
        return values != null ? values : (values = new Locked.OfCollection<>(new View().values(), this));
    }

    public Set<Map.Entry<K, V>> entrySet() {
        return new Locked.OfSet<>(new View().entrySet(), this);
    }

    public synchronized V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value != null ? value : fallback;
    }

    /** Unlike the iterators, this visits the buckets from first to last, as on HotSpot. */
    public synchronized void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (Node<K, V> node : table) {
            for (; node != null; node = node.next) {
                action.accept(node.key, node.value);
                if (modCount != expected) {
                    throw new ConcurrentModificationException();
                }
            }
        }
    }

    public synchronized void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        forEach((key, value) -> find(key, key.hashCode()).setValue(function.apply(key, value)));
    }

    public synchronized V putIfAbsent(K key, V value) {
        return Map.super.putIfAbsent(key, Objects.requireNonNull(value));
    }

    public synchronized boolean remove(Object key, Object value) {
        return Map.super.remove(key, Objects.requireNonNull(value));
    }

    public synchronized boolean replace(K key, V expected, V value) {
        return Map.super.replace(key, Objects.requireNonNull(expected), Objects.requireNonNull(value));
    }

    public synchronized V replace(K key, V value) {
        return Map.super.replace(key, Objects.requireNonNull(value));
    }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        V old = get(key);
        return old != null ? old : store(modCount, key, function.apply(key));
    }

    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        V old = get(key);
        return old == null ? null : store(modCount, key, function.apply(key, old));
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return store(modCount, key, function.apply(key, get(key)));
    }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        V old = get(key);
        return store(modCount, key, old == null ? value : function.apply(old, value));
    }

    /** Records a computed value, unless computing it changed the table. */
    private V store(int expectedModCount, K key, V value) {
        if (modCount != expectedModCount) {
            throw new ConcurrentModificationException();
        }
        return MapViews.putOrRemove(this, key, value);
    }

    public synchronized Object clone() {
        try {
            Hashtable<K, V> copy = (Hashtable<K, V>) super.clone();
            copy.values = null;
            copy.allocate(table.length);
            for (int i = 0; i < table.length; i++) {
                Node<K, V> tail = null;
                for (Node<K, V> node = table[i]; node != null; node = node.next) {
                    Node<K, V> twin = new Node<>(node.hash, node.key, node.value);
                    if (tail == null) {
                        copy.table[i] = twin;
                    } else {
                        tail.next = twin;
                    }
                    tail = twin;
                }
            }
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    public synchronized boolean equals(Object other) {
        // Going through entrySet would put all the views in every ROM image that has a Hashtable.
        return other == this || MapViews.isMapOfSize(other, size())
                && MapViews.mapsAll((Map<?, ?>) other, new Walk<Map.Entry<K, V>>(MapViews.ENTRIES));
    }

    public synchronized int hashCode() {
        int hash = 0;
        for (Node<K, V> node : table) {
            for (; node != null; node = node.next) {
                hash += node.hash ^ (node.value == this ? 0 : node.value.hashCode());
            }
        }
        return hash;
    }

    public synchronized String toString() {
        return MapViews.toString(this, new Walk<Map.Entry<K, V>>(MapViews.ENTRIES));
    }

    static final class Node<K, V> extends BasicEntry<K, V> {
        final int hash;
        Node<K, V> next;

        Node(int hash, K key, V value) {
            this.hash = hash;
            this.key = key;
            this.value = value;
        }

        public V setValue(V value) {
            return super.setValue(Objects.requireNonNull(value));
        }
    }

    /** Fails fast as an iterator, but not as an enumeration. */
    final class Walk<T> implements Enumeration<T>, Iterator<T> {
        private final int kind;
        private final Node<K, V>[] buckets = table;
        private int index = count == 0 ? 0 : buckets.length;
        private int expectedModCount = modCount;
        private Node<K, V> next;
        private Node<K, V> last;

        Walk(int kind) {
            this.kind = kind;
        }

        public boolean hasMoreElements() {
            Node<K, V> node = next;
            int i = index;
            while (node == null && i > 0) {
                node = buckets[--i];
            }
            next = node;
            index = i;
            return node != null;
        }

        public T nextElement() {
            if (next == null && !hasMoreElements()) {
                throw new NoSuchElementException(count == 0 ? null : "Hashtable Enumerator");
            }
            Node<K, V> node = next;
            last = node;
            next = node.next;
            return (T) (kind == MapViews.KEYS ? node.key : kind == MapViews.VALUES ? node.value : node);
        }

        public boolean hasNext() {
            return hasMoreElements();
        }

        public T next() {
            if (modCount != expectedModCount) {
                throw new ConcurrentModificationException();
            }
            return nextElement();
        }

        public void remove() {
            if (last == null) {
                throw new IllegalStateException("Hashtable Enumerator");
            }
            synchronized (Hashtable.this) {
                if (modCount != expectedModCount) {
                    throw new ConcurrentModificationException();
                }
                unlink(last);
                expectedModCount = modCount;
            }
            last = null;
        }
    }

    /** Presents the table as an {@link AbstractMap}, to borrow that class's views. */
    final class View extends AbstractMap<K, V> {
        public int size() {
            return count;
        }

        public void clear() {
            Hashtable.this.clear();
        }

        public boolean containsValue(Object value) {
            return contains(value);
        }

        public Set<Map.Entry<K, V>> entrySet() {
            return new MapViews.Entries<>(this);
        }

        Map.Entry<K, V> findEntry(Object key) {
            return find(key, key.hashCode());
        }

        boolean removeKey(Object key) {
            return Hashtable.this.remove(key) != null;
        }

        Iterator<Map.Entry<K, V>> entryIterator() {
            return new Walk<>(MapViews.ENTRIES);
        }
    }
}
