package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A map in a table of chained buckets. Programs come to rely on the order of iteration, so the table grows when
 * HotSpot's does, and a new key takes the same place in its chain.
 */
@SuppressWarnings("unchecked")
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final int FIRST_CAPACITY = 16;
    private static final int MAX_CAPACITY = 1 << 30;
    private static final float USUAL_LOAD = 0.75f;
    /** A chain longer than this gets an index, or a larger table if that is still small. */
    private static final int LONGEST_CHAIN = 8;
    private static final int SHORTEST_INDEXED_CHAIN = 7;
    private static final int SMALLEST_INDEXED_TABLE = 64;
    private final float loadFactor;
    /** Null until the first insertion. */
    private Node<K, V>[] table;
    /** Parallel to the table; null until a bucket is crowded. */
    private BucketIndex<K, V>[] indexes;
    /** The size above which the table grows, or, while there is none, its first length if one was asked for. */
    private int threshold;
    int size;
    int modCount;
    /** Whether {@link #accessed} has work to do. */
    boolean accessOrder;

    static class Node<K, V> extends BasicEntry<K, V> {
        int hash;
        Node<K, V> next;
    }

    public HashMap() {
        loadFactor = USUAL_LOAD;
    }

    public HashMap(int capacity) {
        this(capacity, USUAL_LOAD);
    }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        }
        if (!(loadFactor > 0)) {
            throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        }
        this.loadFactor = loadFactor;
        threshold = tableLength(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> source) {
        this();
        copy(source);
    }

    public static <K, V> HashMap<K, V> newHashMap(int count) {
        return new HashMap<>(capacityFor(count));
    }

    static int capacityFor(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("Negative number of mappings: " + count);
        }
        return (int) Math.min((4L * count + 2) / 3, MAX_CAPACITY);
    }

    static int tableLength(int capacity) {
        return capacity <= 1 ? 1 : Integer.highestOneBit(Math.min(capacity, MAX_CAPACITY) - 1) << 1;
    }

    private static int hash(Object key) {
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ hash >>> 16;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    final Node<K, V> findEntry(Object key) {
        Node<K, V>[] buckets = table;
        if (buckets == null) {
            return null;
        }
        int hash = key == null ? 0 : key.hashCode();
        hash ^= hash >>> 16;
        int bucket = hash & (buckets.length - 1);
        if (indexes != null && indexes[bucket] != null) {
            return indexes[bucket].find(hash, key);
        }
        Node<K, V> node = buckets[bucket];
        while (node != null && (node.hash != hash || node.key != key && (key == null || !key.equals(node.key)))) {
            node = node.next;
        }
        return node;
    }

    private Node<K, V> find(int hash, Object key) {
        int bucket = hash & (table.length - 1);
        if (indexes != null && indexes[bucket] != null) {
            return indexes[bucket].find(hash, key);
        }
        Node<K, V> node = table[bucket];
        while (node != null && (node.hash != hash || node.key != key && (key == null || !key.equals(node.key)))) {
            node = node.next;
        }
        return node;
    }

    public V get(Object key) {
        Node<K, V> node = findEntry(key);
        if (node == null) {
            return null;
        }
        if (accessOrder) {
            accessed(node);
        }
        return node.value;
    }

    public V getOrDefault(Object key, V fallback) {
        Node<K, V> node = findEntry(key);
        if (node == null) {
            return fallback;
        }
        if (accessOrder) {
            accessed(node);
        }
        return node.value;
    }

    public boolean containsKey(Object key) {
        return findEntry(key) != null;
    }

    public V put(K key, V value) {
        Node<K, V> node = addIfAbsent(key, value, true);
        return node == null ? null : update(node, value);
    }

    public V putIfAbsent(K key, V value) {
        Node<K, V> node = addIfAbsent(key, value, true);
        return node == null ? null : update(node, node.value == null ? value : node.value);
    }

    private V update(Node<K, V> node, V value) {
        V old = node.value;
        node.value = value;
        if (accessOrder) {
            accessed(node);
        }
        return old;
    }

    /** Returns the key's node if it has one already. Else adds one, at the end of its chain, and returns null. */
    final Node<K, V> addIfAbsent(K key, V value, boolean mayEvict) {
        int hash = key == null ? 0 : key.hashCode();
        hash ^= hash >>> 16;
        Node<K, V>[] buckets = table;
        if (buckets == null) {
            buckets = grow();
        }
        int bucket = hash & (buckets.length - 1);
        Node<K, V> node = buckets[bucket];
        if (node == null) {
            buckets[bucket] = newNode(hash, key, value);
        } else if (indexes != null && indexes[bucket] != null) {
            if ((node = indexes[bucket].find(hash, key)) != null) {
                return node;
            }
            indexes[bucket].add(newNode(hash, key, value));
        } else {
            int length = 1;
            for (;; node = node.next, length++) {
                if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) {
                    return node;
                }
                if (node.next == null) {
                    break;
                }
            }
            node.next = newNode(hash, key, value);
            if (length >= LONGEST_CHAIN) {
                relieve(bucket);
            }
        }
        modCount++;
        if (++size > threshold) {
            grow();
        }
        if (mayEvict) {
            inserted();
        }
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> source) {
        putEach(source, true);
    }

    final void copy(Map<? extends K, ? extends V> source) {
        putEach(source, false);
    }

    private void putEach(Map<? extends K, ? extends V> source, boolean mayEvict) {
        int count = source.size();
        if (table == null && count > 0) {
            int needed = tableLength((int) Math.ceil(count / (double) loadFactor));
            threshold = Math.max(threshold, needed);
        }
        while (table != null && count > threshold) {
            grow();
        }
        for (Entry<? extends K, ? extends V> entry : source.entrySet()) {
            V value = entry.getValue();
            Node<K, V> node = addIfAbsent(entry.getKey(), value, mayEvict);
            if (node != null) {
                update(node, value);
            }
        }
    }

    private Node<K, V>[] grow() {
        Node<K, V>[] old = table;
        if (old != null && old.length == MAX_CAPACITY) {
            threshold = Integer.MAX_VALUE;
            return old;
        }
        int length = old != null ? 2 * old.length : threshold > 0 ? threshold : FIRST_CAPACITY;
        Node<K, V>[] buckets = (Node<K, V>[]) new Node<?, ?>[length];
        threshold = old != null && old.length >= FIRST_CAPACITY && length < MAX_CAPACITY && threshold < MAX_CAPACITY
                ? 2 * threshold : (int) (length * loadFactor);
        table = buckets;
        if (old != null) {
            split(old, buckets);
        }
        if (indexes != null) {
            splitIndexes();
        }
        return buckets;
    }

    /** Deals each chain out to its two successors, keeping its order. */
    private static <K, V> void split(Node<K, V>[] old, Node<K, V>[] buckets) {
        int half = old.length;
        for (int bucket = 0; bucket < half; bucket++) {
            Node<K, V> low = null;
            Node<K, V> high = null;
            for (Node<K, V> node = old[bucket], next; node != null; node = next) {
                next = node.next;
                node.next = null;
                if ((node.hash & half) == 0) {
                    if (low == null) {
                        buckets[bucket] = node;
                    } else {
                        low.next = node;
                    }
                    low = node;
                } else {
                    if (high == null) {
                        buckets[bucket + half] = node;
                    } else {
                        high.next = node;
                    }
                    high = node;
                }
            }
        }
    }

    private void splitIndexes() {
        BucketIndex<K, V>[] old = indexes;
        indexes = null;
        for (int bucket = 0; bucket < table.length; bucket++) {
            BucketIndex<K, V> index = old[bucket & (old.length - 1)];
            if (index != null && chainLength(bucket) >= SHORTEST_INDEXED_CHAIN) {
                boolean whole = table[bucket ^ old.length] == null;
                setIndex(bucket, whole ? new BucketIndex<>(index, table, bucket) : new BucketIndex<>(table, bucket));
            }
        }
    }

    private int chainLength(int bucket) {
        int length = 0;
        for (Node<K, V> node = table[bucket]; node != null; node = node.next) {
            length++;
        }
        return length;
    }

    private void relieve(int bucket) {
        if (table.length < SMALLEST_INDEXED_TABLE) {
            grow();
        } else {
            setIndex(bucket, new BucketIndex<>(table, bucket));
        }
    }

    private void setIndex(int bucket, BucketIndex<K, V> index) {
        if (indexes == null) {
            indexes = (BucketIndex<K, V>[]) new BucketIndex<?, ?>[table.length];
        }
        indexes[bucket] = index;
    }

    public V remove(Object key) {
        Node<K, V> node = findEntry(key);
        if (node == null) {
            return null;
        }
        unlink(node, true);
        return node.value;
    }

    public boolean remove(Object key, Object value) {
        Node<K, V> node = findEntry(key);
        boolean found = node != null && Objects.equals(value, node.value);
        if (found) {
            unlink(node, true);
        }
        return found;
    }

    final boolean removeKey(Object key) {
        Node<K, V> node = findEntry(key);
        if (node != null) {
            unlink(node, true);
        }
        return node != null;
    }

    void unlink(Node<K, V> node, boolean mayReorder) {
        int bucket = node.hash & (table.length - 1);
        Node<K, V> before = table[bucket];
        if (indexes != null && indexes[bucket] != null) {
            if (!indexes[bucket].remove(node, mayReorder)) {
                indexes[bucket] = null;
            }
        } else if (before == node) {
            table[bucket] = node.next;
        } else {
            while (before.next != node) {
                before = before.next;
            }
            before.next = node.next;
        }
        modCount++;
        size--;
    }

    public void clear() {
        modCount++;
        if (size > 0) {
            Arrays.fill(table, null);
            indexes = null;
            size = 0;
        }
    }

    public V replace(K key, V value) {
        Node<K, V> node = findEntry(key);
        return node == null ? null : update(node, value);
    }

    public boolean replace(K key, V expected, V value) {
        Node<K, V> node = findEntry(key);
        boolean found = node != null && Objects.equals(node.value, expected);
        if (found) {
            update(node, value);
        }
        return found;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        int hash = hash(key);
        Node<K, V> node = prepare(hash, key, function);
        if (node != null && node.value != null) {
            if (accessOrder) {
                accessed(node);
            }
            return node.value;
        }
        int expected = modCount;
        V value = function.apply(key);
        return settle(value == null ? null : node, hash, key, value, expected);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        Node<K, V> node = findEntry(key);
        int expected = modCount;
        return node == null || node.value == null
                ? null : settle(node, node.hash, key, function.apply(key, node.value), expected);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        int hash = hash(key);
        Node<K, V> node = prepare(hash, key, function);
        int expected = modCount;
        return settle(node, hash, key, function.apply(key, node == null ? null : node.value), expected);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null) {
            throw new NullPointerException();
        }
        int hash = hash(key);
        Node<K, V> node = prepare(hash, key, function);
        int expected = modCount;
        V merged = node == null || node.value == null ? value : function.apply(node.value, value);
        return settle(node, hash, key, merged, expected);
    }

    /** Unlike {@code put}, the computing methods grow the table before they add, and add at the front of a chain. */
    private Node<K, V> prepare(int hash, K key, Object function) {
        if (function == null) {
            throw new NullPointerException();
        }
        if (table == null || size > threshold) {
            grow();
        }
        return find(hash, key);
    }

    /** Stores a computed value, of which null means no entry. */
    private V settle(Node<K, V> node, int hash, K key, V value, int expectedModCount) {
        if (modCount != expectedModCount) {
            throw new ConcurrentModificationException();
        }
        if (node == null) {
            if (value != null) {
                addInFront(newNode(hash, key, value));
            }
        } else if (value == null) {
            unlink(node, true);
        } else {
            node.value = value;
            if (accessOrder) {
                accessed(node);
            }
        }
        return value;
    }

    private void addInFront(Node<K, V> node) {
        int bucket = node.hash & (table.length - 1);
        if (indexes != null && indexes[bucket] != null) {
            indexes[bucket].add(node);
        } else {
            node.next = table[bucket];
            table[bucket] = node;
            if (node.next != null && chainLength(bucket) >= LONGEST_CHAIN) {
                relieve(bucket);
            }
        }
        modCount++;
        size++;
        inserted();
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (Node<K, V> node = firstNode(); node != null && modCount == expected; node = nodeAfter(node)) {
            action.accept(node.key, node.value);
        }
        if (modCount != expected) {
            throw new ConcurrentModificationException();
        }
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapViews.Entries<>(this);
    }

    public Object clone() {
        try {
            HashMap<K, V> copy = (HashMap<K, V>) super.clone();
            copy.forget();
            copy.copy(this);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    final Iterator<Entry<K, V>> entryIterator() {
        return new Walk<>(MapViews.ENTRIES);
    }

    final Iterator<K> keyIterator() {
        return new Walk<>(MapViews.KEYS);
    }

    final Iterator<V> valueIterator() {
        return new Walk<>(MapViews.VALUES);
    }

    // LinkedHashMap overrides the methods below, and unlink.

    /** Lets go of the nodes that a fresh clone shares with its original. */
    void forget() {
        table = null;
        indexes = null;
        threshold = 0;
        size = 0;
    }

    Node<K, V> newNode(int hash, K key, V value) {
        Node<K, V> node = new Node<>();
        node.hash = hash;
        node.key = key;
        node.value = value;
        return node;
    }

    void accessed(Node<K, V> node) {}

    void inserted() {}

    Node<K, V> firstNode() {
        if (size > 0) {
            for (Node<K, V> node : table) {
                if (node != null) {
                    return node;
                }
            }
        }
        return null;
    }

    Node<K, V> nodeAfter(Node<K, V> node) {
        Node<K, V> next = node.next;
        if (next == null) {
            Node<K, V>[] buckets = table;
            int last = buckets.length - 1;
            for (int bucket = node.hash & last; next == null && bucket < last;) {
                next = buckets[++bucket];
            }
        }
        return next;
    }

    class Walk<T> implements Iterator<T> {
        private final int yields;
        private int expectedModCount = modCount;
        Node<K, V> next = firstNode();
        Node<K, V> last;

        Walk(int yields) {
            this.yields = yields;
        }

        public final boolean hasNext() {
            return next != null;
        }

        public T next() {
            Node<K, V> node = next;
            if (modCount != expectedModCount) {
                throw new ConcurrentModificationException();
            }
            if (node == null) {
                throw new NoSuchElementException();
            }
            last = node;
            next = nodeAfter(node);
            return (T) (yields == MapViews.KEYS ? node.key : yields == MapViews.VALUES ? node.value : node);
        }

        public final void remove() {
            if (last == null) {
                throw new IllegalStateException();
            }
            if (modCount != expectedModCount) {
                throw new ConcurrentModificationException();
            }
            unlink(last, false);
            last = null;
            expectedModCount = modCount;
        }
    }
}
