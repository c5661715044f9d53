package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A hash map that threads share. Readers take no lock: a chain is valid after each store, and growth copies the nodes
 * that it would otherwise relink. Writers hold one lock, but not while a function of the program computes a value:
 * then they claim its key alone. The table grows when HotSpot's does, into the same order.
 */
@SuppressWarnings("unchecked")
public class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    private static final int FIRST_CAPACITY = 16;
    private static final int MAX_CAPACITY = 1 << 30;
    private static final int LONGEST_CHAIN = 8;
    /** From this length up, a long chain is no reason to grow. */
    private static final int LARGE_TABLE = 64;
    /** As the expected value of an update: any state, or any but absence. */
    private static final Object ANY = new Object();
    private static final Object PRESENT = new Object();

    private final Object lock = new Object();
    private volatile Node<K, V>[] table;
    /** The size at which the table grows, or, while there is none, its first length. */
    private int threshold;
    private volatile int size;
    private Claim claims;
    private Collection<V> values;
    private Set<Entry<K, V>> entries;
    private int waiters;

    public ConcurrentHashMap() {
        threshold = FIRST_CAPACITY;
    }

    public ConcurrentHashMap(int capacity) {
        this(capacity, 0.75f, 1);
    }

    public ConcurrentHashMap(int capacity, float loadFactor) {
        this(capacity, loadFactor, 1);
    }

    public ConcurrentHashMap(int capacity, float loadFactor, int writers) {
        if (!(loadFactor > 0) || capacity < 0 || writers <= 0) {
            throw new IllegalArgumentException();
        }
        threshold = tableLength((long) (1.0 + Math.max(capacity, writers) / loadFactor));
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> source) {
        this(source.size());
        putAll(source);
    }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new ConcurrentHashMap<K, Boolean>().keySet(true);
    }

    public static <K> KeySetView<K, Boolean> newKeySet(int capacity) {
        return new ConcurrentHashMap<K, Boolean>(capacity).keySet(true);
    }

    private static int tableLength(long capacity) {
        return capacity <= 1 ? 1 : Integer.highestOneBit((int) Math.min(capacity, MAX_CAPACITY) - 1) << 1;
    }

    public int size() {
        return size;
    }

    public long mappingCount() {
        return size;
    }

    public V get(Object key) {
        int hash = key.hashCode();
        hash ^= hash >>> 16;
        Node<K, V>[] buckets = table;
        if (buckets != null) {
            for (Node<K, V> node = buckets[hash & (buckets.length - 1)]; node != null; node = node.next) {
                if (node.hash == hash && (node.key == key || key.equals(node.key))) {
                    return node.value;
                }
            }
        }
        return null;
    }

    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    public boolean containsValue(Object value) {
        return super.containsValue(Objects.requireNonNull(value));
    }

    public boolean contains(Object value) {
        return containsValue(value);
    }

    public V put(K key, V value) {
        return update(key, ANY, Objects.requireNonNull(value));
    }

    public V putIfAbsent(K key, V value) {
        return update(key, null, Objects.requireNonNull(value));
    }

    public V remove(Object key) {
        return update((K) key, PRESENT, null);
    }

    public boolean remove(Object key, Object value) {
        Objects.requireNonNull(key);
        return value != null && update((K) key, value, null) != null;
    }

    public V replace(K key, V value) {
        return update(key, PRESENT, Objects.requireNonNull(value));
    }

    public boolean replace(K key, V expected, V value) {
        return update(key, Objects.requireNonNull(expected), Objects.requireNonNull(value)) != null;
    }

    public void putAll(Map<? extends K, ? extends V> source) {
        int added = source.size();
        synchronized (lock) {
            if (table != null) {
                makeRoom((long) size + added);
            }
        }
        super.putAll(source);
    }

    public void clear() {
        synchronized (lock) {
            if (table != null) {
                Arrays.fill(table, null);
                size = 0;
            }
        }
    }

    private V update(K key, Object expected, V value) {
        synchronized (lock) {
            if (claims != null) {
                awaitRelease(key);
            }
            return store(key, expected, value);
        }
    }

    /**
     * Gives a key a value, or none for null, if its state is as expected: null expects absence. Returns the value that
     * it had, or null if that differs from an expected value.
     */
    private V store(K key, Object expected, V value) {
        int hash = key.hashCode();
        hash ^= hash >>> 16;
        boolean mayAdd = expected == null || expected == ANY;
        if (table == null) {
            if (!mayAdd) {
                return null;
            }
            install((Node<K, V>[]) new Node<?, ?>[threshold]);
        }
        Node<K, V>[] buckets = table;
        int bucket = hash & (buckets.length - 1);
        Node<K, V> before = null;
        int length = 0;
        for (Node<K, V> node = buckets[bucket]; node != null; before = node, node = node.next, length++) {
            if (node.hash == hash && (node.key == key || key.equals(node.key))) {
                V old = node.value;
                if (expected == null) {
                    return old;
                }
                if (expected != ANY && expected != PRESENT && expected != old && !expected.equals(old)) {
                    return null;
                }
                if (value != null) {
                    node.value = value;
                } else {
                    link(buckets, bucket, before, node.next);
                    size--;
                }
                return old;
            }
        }
        if (mayAdd && value != null) {
            link(buckets, bucket, before, new Node<>(hash, key, value, null));
            if (length >= LONGEST_CHAIN && buckets.length < LARGE_TABLE) {
                makeRoom(2 * buckets.length);
            }
            size++;
            while (size >= threshold && table.length < MAX_CAPACITY) {
                grow();
            }
        }
        return null;
    }

    private static <K, V> void link(Node<K, V>[] buckets, int bucket, Node<K, V> before, Node<K, V> node) {
        if (before == null) {
            buckets[bucket] = node;
        } else {
            before.next = node;
        }
    }

    private void install(Node<K, V>[] buckets) {
        threshold = buckets.length - buckets.length / 4;
        table = buckets;
    }

    private void makeRoom(long count) {
        int wanted = tableLength(count + count / 2 + 1);
        while (wanted > threshold && table.length < MAX_CAPACITY) {
            grow();
        }
    }

    private void grow() {
        Node<K, V>[] old = table;
        int mask = 2 * old.length - 1;
        Node<K, V>[] buckets = (Node<K, V>[]) new Node<?, ?>[mask + 1];
        for (Node<K, V> first : old) {
            if (first != null) {
                // The tail whose nodes all go one way serves both tables.
                Node<K, V> tail = first;
                for (Node<K, V> node = first.next; node != null; node = node.next) {
                    if (((node.hash ^ tail.hash) & mask) != 0) {
                        tail = node;
                    }
                }
                buckets[tail.hash & mask] = tail;
                for (Node<K, V> node = first; node != tail; node = node.next) {
                    buckets[node.hash & mask] = new Node<>(node.hash, node.key, node.value, buckets[node.hash & mask]);
                }
            }
        }
        install(buckets);
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        V value = get(key);
        return value != null ? value : compute(key, (unused, old) -> old != null ? old : function.apply(key));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Claim claim = new Claim(Objects.requireNonNull(key));
        synchronized (lock) {
            if (claims != null) {
                awaitRelease(key);
            }
            claim.next = claims;
            claims = claim;
        }
        try {
            V value = function.apply(key, get(key));
            synchronized (lock) {
                store(key, ANY, value);
            }
            return value;
        } finally {
            release(claim);
        }
    }

    /** Waits, as for a monitor, without heeding interrupts. */
    private void awaitRelease(Object key) {
        boolean interrupted = false;
        for (Claim claim = claims; claim != null;) {
            if (!key.equals(claim.key)) {
                claim = claim.next;
                continue;
            }
            if (claim.owner == Thread.currentThread()) {
                throw new IllegalStateException("Recursive update");
            }
            waiters++;
            try {
                lock.wait();
            } catch (InterruptedException deferred) {
                interrupted = true;
            }
            waiters--;
            claim = claims;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void release(Claim claim) {
        synchronized (lock) {
            if (claims == claim) {
                claims = claim.next;
            } else {
                Claim before = claims;
                while (before.next != claim) {
                    before = before.next;
                }
                before.next = claim.next;
            }
            if (waiters > 0) {
                lock.notifyAll();
            }
        }
    }

    public KeySetView<K, V> keySet() {
        return new KeySetView<>(this, null);
    }

    public KeySetView<K, V> keySet(V mappedValue) {
        return new KeySetView<>(this, Objects.requireNonNull(mappedValue));
    }

    public Enumeration<K> keys() {
        return new Walk<>(node -> node.key);
    }

    public Enumeration<V> elements() {
        return new Walk<>(node -> node.value);
    }

    public Collection<V> values() {
        return values != null ? values : (values = new ValuesView<>(this));
    }

    public Set<Entry<K, V>> entrySet() {
        return entries != null ? entries : (entries = new EntrySetView<>(this));
    }

    static final class ValuesView<K, V> extends AbstractCollection<V> implements Serializable {
        private final ConcurrentHashMap<K, V> map;

        ValuesView(ConcurrentHashMap<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public void clear() {
            map.clear();
        }

        public boolean contains(Object value) {
            return map.containsValue(value);
        }

        public Iterator<V> iterator() {
            return map.new Walk<V>(node -> node.value);
        }

        public Spliterator<V> spliterator() {
            return Spliterators.spliterator(this, Spliterator.CONCURRENT | Spliterator.NONNULL);
        }
    }

    static final class EntrySetView<K, V> extends View<Entry<K, V>> implements Serializable {
        private final ConcurrentHashMap<K, V> map;

        EntrySetView(ConcurrentHashMap<K, V> map) {
            this.map = map;
        }

        public int size() {
            return map.size();
        }

        public void clear() {
            map.clear();
        }

        public Iterator<Entry<K, V>> iterator() {
            return map.new Walk<Entry<K, V>>(node -> new SimpleEntry<K, V>(node.key, node.value) {
                public V setValue(V value) {
                    map.put(getKey(), value);
                    return super.setValue(value);
                }
            });
        }

        public boolean add(Entry<K, V> entry) {
            return map.update(entry.getKey(), ANY, Objects.requireNonNull(entry.getValue())) == null;
        }

        public boolean contains(Object element) {
            Object key = element instanceof Entry ? ((Entry<?, ?>) element).getKey() : null;
            V value = key == null ? null : map.get(key);
            return value != null && value.equals(((Entry<?, ?>) element).getValue());
        }

        public boolean remove(Object element) {
            Object key = element instanceof Entry ? ((Entry<?, ?>) element).getKey() : null;
            return key != null && map.remove(key, ((Entry<?, ?>) element).getValue());
        }
    }

    /** A set whose size may change under a stream. */
    abstract static class View<E> extends AbstractSet<E> {
        public Spliterator<E> spliterator() {
            return Spliterators.spliterator(this, Spliterator.CONCURRENT | Spliterator.DISTINCT | Spliterator.NONNULL);
        }
    }

    /** The keys of a map. With a value to map them to, it can add keys too. */
    public static final class KeySetView<K, V> extends View<K> implements Set<K>, Serializable {
        private final ConcurrentHashMap<K, V> map;
        private final V mappedValue;

        KeySetView(ConcurrentHashMap<K, V> map, V mappedValue) {
            this.map = map;
            this.mappedValue = mappedValue;
        }

        public ConcurrentHashMap<K, V> getMap() {
            return map;
        }

        public V getMappedValue() {
            return mappedValue;
        }

        public int size() {
            return map.size();
        }

        public boolean contains(Object key) {
            return map.containsKey(key);
        }

        public boolean add(K key) {
            if (mappedValue == null) {
                throw new UnsupportedOperationException();
            }
            return map.update(key, null, mappedValue) == null;
        }

        public boolean remove(Object key) {
            return map.remove(key) != null;
        }

        public Iterator<K> iterator() {
            return map.new Walk<K>(node -> node.key);
        }
    }

    /** Goes through the table that was current when it started. */
    private final class Walk<T> implements Iterator<T>, Enumeration<T> {
        private final Function<Node<K, V>, T> part;
        private final Node<K, V>[] buckets = table;
        private int bucket;
        private Node<K, V> next;
        private Node<K, V> last;

        Walk(Function<Node<K, V>, T> part) {
            this.part = part;
            if (buckets != null) {
                advance(null);
            }
        }

        private void advance(Node<K, V> node) {
            while (node == null && bucket < buckets.length) {
                node = buckets[bucket++];
            }
            next = node;
        }

        public boolean hasNext() {
            return next != null;
        }

        public T next() {
            if (next == null) {
                throw new NoSuchElementException();
            }
            last = next;
            advance(last.next);
            return part.apply(last);
        }

        public void remove() {
            if (last == null) {
                throw new IllegalStateException();
            }
            update(last.key, PRESENT, null);
            last = null;
        }

        public boolean hasMoreElements() {
            return hasNext();
        }

        public T nextElement() {
            return next();
        }
    }

    private static final class Node<K, V> {
        final int hash;
        final K key;
        volatile V value;
        volatile Node<K, V> next;

        Node(int hash, K key, V value, Node<K, V> next) {
            this.hash = hash;
            this.key = key;
            this.value = value;
            this.next = next;
        }
    }

    /** A key whose value a thread is computing. */
    private static final class Claim {
        final Object key;
        final Thread owner = Thread.currentThread();
        Claim next;

        Claim(Object key) {
            this.key = key;
        }
    }
}
