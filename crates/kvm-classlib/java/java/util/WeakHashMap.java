package java.util;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** A hash map whose entries vanish once nothing else refers to their keys. */
@SuppressWarnings("unchecked")
public class WeakHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V> {
    /** Stands in for the null key, since a null referent means a collected key. */
    private static final Object NULL_KEY = new Object();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
    private final float loadFactor;
    private Node<K, V>[] table;
    private int size;
    private int modCount;

    public WeakHashMap() {
        this(16);
    }

    public WeakHashMap(int capacity) {
        this(capacity, 0.75f);
    }

    public WeakHashMap(int capacity, float loadFactor) {
        if (!(loadFactor > 0)) {
            throw new IllegalArgumentException("Illegal Load factor: " + loadFactor);
        }
        this.loadFactor = loadFactor;
        table = (Node<K, V>[]) new Node<?, ?>[HashMap.tableLength(Checks.capacity(capacity))];
    }

    public WeakHashMap(Map<? extends K, ? extends V> source) {
        this(Math.max(HashMap.capacityFor(source.size()), 16));
        putAll(source);
    }

    public static <K, V> WeakHashMap<K, V> newWeakHashMap(int count) {
        return new WeakHashMap<>(HashMap.capacityFor(count));
    }

    private static int hash(Object masked) {
        int hash = masked.hashCode();
        hash ^= hash >>> 20 ^ hash >>> 12;
        return hash ^ hash >>> 7 ^ hash >>> 4;
    }

    private void dropCollected() {
        for (Object node; (node = collected.poll()) != null;) {
            unlink((Node<K, V>) node);
        }
    }

    private void unlink(Node<K, V> node) {
        int bucket = node.hash & (table.length - 1);
        Node<K, V> before = null;
        for (Node<K, V> found = table[bucket]; found != node; found = found.next) {
            if (found == null) {
                return;
            }
            before = found;
        }
        if (before == null) {
            table[bucket] = node.next;
        } else {
            before.next = node.next;
        }
        size--;
    }

    final Node<K, V> findEntry(Object key) {
        dropCollected();
        Object masked = key == null ? NULL_KEY : key;
        int hash = hash(masked);
        Node<K, V> node = table[hash & (table.length - 1)];
        while (node != null && !(node.hash == hash && node.holds(masked))) {
            node = node.next;
        }
        return node;
    }

    public int size() {
        dropCollected();
        return size;
    }

    public V put(K key, V value) {
        Node<K, V> node = findEntry(key);
        if (node != null) {
            return node.setValue(value);
        }
        Object masked = key == null ? NULL_KEY : key;
        link(new Node<>(masked, hash(masked), value, collected));
        modCount++;
        if (++size > table.length * loadFactor) {
            grow();
        }
        return null;
    }

    private void link(Node<K, V> node) {
        int bucket = node.hash & (table.length - 1);
        node.next = table[bucket];
        table[bucket] = node;
    }

    private void grow() {
        Node<K, V>[] old = table;
        table = (Node<K, V>[]) new Node<?, ?>[2 * old.length];
        for (Node<K, V> node : old) {
            while (node != null) {
                Node<K, V> next = node.next;
                link(node);
                node = next;
            }
        }
    }

    public V remove(Object key) {
        Node<K, V> node = findEntry(key);
        if (node == null) {
            return null;
        }
        unlink(node);
        modCount++;
        return node.value;
    }

    final boolean removeKey(Object key) {
        int before = modCount;
        remove(key);
        return modCount != before;
    }

    public void clear() {
        Arrays.fill(table, null);
        size = 0;
        modCount++;
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapViews.Entries<>(this);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        forEachNode((key, node) -> action.accept(key, node.value));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        forEachNode((key, node) -> node.value = function.apply(key, node.value));
    }

    /** As on HotSpot, this goes up the table, and iterators go down. */
    private void forEachNode(BiConsumer<K, Node<K, V>> action) {
        int expectedModCount = modCount;
        for (Node<K, V> first : table) {
            for (Node<K, V> node = first; node != null; node = node.next) {
                Object key = node.get();
                if (key != null) {
                    action.accept(key == NULL_KEY ? null : (K) key, node);
                }
                Checks.unchanged(modCount, expectedModCount);
            }
        }
    }

    /** Not sized, since entries may vanish while a stream runs. */
    final int viewTraits() {
        return 0;
    }

    final Iterator<Entry<K, V>> entryIterator() {
        return new Walk();
    }

    private static final class Node<K, V> extends WeakReference<Object> implements Entry<K, V> {
        final int hash;
        V value;
        Node<K, V> next;

        Node(Object masked, int hash, V value, ReferenceQueue<Object> queue) {
            super(masked, queue);
            this.hash = hash;
            this.value = value;
        }

        boolean holds(Object masked) {
            Object key = get();
            return key == masked || key != null && masked.equals(key);
        }

        public K getKey() {
            Object key = get();
            return key == NULL_KEY ? null : (K) key;
        }

        public V getValue() {
            return value;
        }

        public V setValue(V value) {
            V old = this.value;
            this.value = value;
            return old;
        }

        public boolean equals(Object other) {
            return MapViews.snapshot(this).equals(other);
        }

        public int hashCode() {
            return MapViews.snapshot(this).hashCode();
        }

        public String toString() {
            return getKey() + "=" + value;
        }
    }

    /** Holds the keys of the entries that it has promised and last returned, so that they cannot vanish. */
    private final class Walk implements Iterator<Entry<K, V>> {
        private int expectedModCount = modCount;
        private int bucket = table.length;
        private Node<K, V> next;
        private Node<K, V> last;
        private Object nextKey;
        private Object lastKey;

        public boolean hasNext() {
            while (nextKey == null) {
                next = next == null ? null : next.next;
                while (next == null && bucket > 0) {
                    next = table[--bucket];
                }
                if (next == null) {
                    return false;
                }
                nextKey = next.get();
            }
            return true;
        }

        public Entry<K, V> next() {
            Checks.unchanged(modCount, expectedModCount);
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            last = next;
            lastKey = nextKey;
            nextKey = null;
            return last;
        }

        public void remove() {
            if (lastKey == null) {
                throw new IllegalStateException();
            }
            Checks.unchanged(modCount, expectedModCount);
            unlink(last);
            lastKey = null;
            expectedModCount = ++modCount;
        }
    }
}
