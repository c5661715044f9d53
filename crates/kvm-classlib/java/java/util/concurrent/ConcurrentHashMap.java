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
import java.util.concurrent.KeyClaims.Claim;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongBiFunction;
import java.util.function.ToLongFunction;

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

    /** Its monitor is the lock of the writers. */
    private final KeyClaims claims = new KeyClaims();
    private volatile HashNode<K, V>[] table;
    /** The size at which the table grows, or, while there is none, its first length. */
    private int threshold;
    private volatile int size;
    private Collection<V> values;
    private Set<Entry<K, V>> entries;
    private KeySetView<K, V> keys;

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
        return find(key);
    }

    /** A subclass's {@link #get} may call what calls this. */
    private V find(Object key) {
        int hash = key.hashCode();
        hash = (hash ^ hash >>> 16) & Integer.MAX_VALUE;
        HashNode<K, V>[] buckets = table;
        if (buckets != null) {
            for (HashNode<K, V> node = buckets[hash & (buckets.length - 1)]; node != null; node = node.next) {
                if (node.hash == hash && (node.key == key || key.equals(node.key))) {
                    return node.value;
                } else if (node.hash < 0) {
                    node = ((Crowd<K, V>) node).find(key);
                    return node == null ? null : node.value;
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
        synchronized (claims) {
            if (table != null) {
                makeRoom((long) size + added);
            }
        }
        for (Entry<? extends K, ? extends V> entry : source.entrySet()) {
            update(entry.getKey(), ANY, Objects.requireNonNull(entry.getValue()));
        }
    }

    public void clear() {
        synchronized (claims) {
            if (table != null) {
                Arrays.fill(table, null);
                size = 0;
            }
        }
    }

    private V update(K key, Object expected, V value) {
        Claim claim;
        synchronized (claims) {
            if (claims.count == 0 || (claim = claims.find(key)) == null) {
                return store(key, expected, value);
            }
            join(claim);
        }
        try {
            synchronized (claim) {
                synchronized (claims) {
                    return store(key, expected, value);
                }
            }
        } finally {
            claims.leave(claim);
        }
    }

    /** As on HotSpot, a function may change the key that it is computing for, unless that has no value yet. */
    private void join(Claim claim) {
        if (claim.users > 0 && Thread.holdsLock(claim) && find(claim.key) == null) {
            throw new IllegalStateException("Recursive update");
        }
        claim.users++;
    }

    /**
     * Gives a key a value, or none for null, if its state is as expected: null expects absence. Returns the value that
     * it had, or null if that differs from an expected value.
     */
    private V store(K key, Object expected, V value) {
        int hash = key.hashCode();
        hash = (hash ^ hash >>> 16) & Integer.MAX_VALUE;
        boolean mayAdd = expected == null || expected == ANY;
        if (table == null) {
            if (!mayAdd) {
                return null;
            }
            install((HashNode<K, V>[]) new HashNode<?, ?>[threshold]);
        }
        HashNode<K, V>[] buckets = table;
        int bucket = hash & (buckets.length - 1);
        HashNode<K, V> node = buckets[bucket];
        Crowd<K, V> crowd = node != null && node.hash < 0 ? (Crowd<K, V>) node : null;
        HashNode<K, V> before = null;
        int length = 0;
        if (crowd != null) {
            node = crowd.find(key);
        } else {
            for (; node != null && (node.hash != hash || node.key != key && !key.equals(node.key)); length++) {
                before = node;
                node = node.next;
            }
        }
        if (node != null) {
            V old = node.value;
            if (expected == null) {
                return old;
            } else if (expected != ANY && expected != PRESENT && expected != old && !expected.equals(old)) {
                return null;
            } else if (value != null) {
                node.value = value;
                return old;
            } else if (crowd != null) {
                crowd.remove(key);
                buckets[bucket] = crowd.head();
            } else {
                link(buckets, bucket, before, node.next);
            }
            size--;
            return old;
        }
        if (mayAdd && value != null) {
            if (crowd != null) {
                crowd.insert(crowd, hash, key, value);
            } else {
                link(buckets, bucket, before, new HashNode<>(hash, key, value, null));
            }
            size++;
            if (length >= LONGEST_CHAIN && buckets.length < LARGE_TABLE) {
                makeRoom(2 * buckets.length);
            } else if (length >= LONGEST_CHAIN) {
                buckets[bucket] = new Crowd<>(buckets[bucket], 0, 0);
            }
            while (size >= threshold && table.length < MAX_CAPACITY) {
                grow();
            }
        }
        return null;
    }

    private static <K, V> void link(HashNode<K, V>[] buckets, int bucket, HashNode<K, V> before, HashNode<K, V> node) {
        if (before == null) {
            buckets[bucket] = node;
        } else {
            before.next = node;
        }
    }

    private void install(HashNode<K, V>[] buckets) {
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
        HashNode<K, V>[] old = table;
        int mask = 2 * old.length - 1;
        HashNode<K, V>[] buckets = (HashNode<K, V>[]) new HashNode<?, ?>[mask + 1];
        for (HashNode<K, V> first : old) {
            if (first != null && first.hash < 0) {
                split((Crowd<K, V>) first, buckets);
            } else if (first != null) {
                // The tail whose nodes all go one way serves both tables.
                HashNode<K, V> tail = first;
                for (HashNode<K, V> node = first.next; node != null; node = node.next) {
                    if (((node.hash ^ tail.hash) & mask) != 0) {
                        tail = node;
                    }
                }
                buckets[tail.hash & mask] = tail;
                for (HashNode<K, V> node = first; node != tail; node = node.next) {
                    int bucket = node.hash & mask;
                    buckets[bucket] = new HashNode<>(node.hash, node.key, node.value, buckets[bucket]);
                }
            }
        }
        install(buckets);
    }

    private static <K, V> void split(Crowd<K, V> crowd, HashNode<K, V>[] buckets) {
        int mask = buckets.length - 1;
        int bucket = crowd.next.hash & mask;
        HashNode<K, V> stranger = crowd.next;
        while (stranger != null && (stranger.hash & mask) == bucket) {
            stranger = stranger.next;
        }
        if (stranger == null) {
            buckets[bucket] = crowd;
        } else {
            buckets[bucket] = new Crowd<>(crowd.next, mask, bucket).head();
            buckets[stranger.hash & mask] = new Crowd<>(crowd.next, mask, stranger.hash & mask).head();
        }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        V value = find(key);
        return value != null ? value : recompute(key, (unused, old) -> old != null ? old : function.apply(key));
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        return find(key) == null ? null
                : recompute(key, (unused, old) -> old == null ? null : function.apply(key, old));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return recompute(key, Objects.requireNonNull(function));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(value);
        Objects.requireNonNull(function);
        return recompute(key, (unused, old) -> old == null ? value : function.apply(old, value));
    }

    private V recompute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(key);
        Claim claim;
        synchronized (claims) {
            claim = claims.count == 0 ? null : claims.find(key);
            join(claim = claim != null ? claim : claims.add(key));
        }
        try {
            synchronized (claim) {
                V value = function.apply(key, find(key));
                synchronized (claims) {
                    store(key, ANY, value);
                }
                return value;
            }
        } finally {
            claims.leave(claim);
        }
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        for (HashNode<K, V> node : each(node -> node)) {
            action.accept(node.key, node.value);
        }
    }

    private <T> Iterable<T> each(Function<HashNode<K, V>, T> part) {
        return () -> new Walk<>(part);
    }

    /** A mapping that has changed since it was tested stays. */
    private boolean removeMappingsIf(BiPredicate<K, V> filter) {
        boolean hasRemoved = false;
        for (HashNode<K, V> node : each(node -> node)) {
            V value = node.value;
            hasRemoved |= filter.test(node.key, value) && update(node.key, value, null) != null;
        }
        return hasRemoved;
    }

    public KeySetView<K, V> keySet() {
        return keys != null ? keys : (keys = new KeySetView<>(this, null));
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

    // Threads share one processor, so the bulk operations run in the caller's, whatever their threshold.

    private Iterable<Entry<K, V>> allEntries() {
        return each(node -> new SimpleImmutableEntry<>(node.key, node.value));
    }

    private Iterable<K> allKeys() {
        return each(node -> node.key);
    }

    private Iterable<V> allValues() {
        return each(node -> node.value);
    }

    private static <K, V, U> Function<Entry<K, V>, U> ofEntry(BiFunction<? super K, ? super V, ? extends U> function) {
        Objects.requireNonNull(function);
        return entry -> function.apply(entry.getKey(), entry.getValue());
    }

    public void forEach(long threshold, BiConsumer<? super K, ? super V> action) {
        forEach(action);
    }

    public <U> void forEach(long threshold, BiFunction<? super K, ? super V, ? extends U> transformer,
            Consumer<? super U> action) {
        Bulk.forEach(allEntries(), ofEntry(transformer), action);
    }

    public <U> U search(long threshold, BiFunction<? super K, ? super V, ? extends U> searcher) {
        return Bulk.search(allEntries(), ofEntry(searcher));
    }

    public <U> U reduce(long threshold, BiFunction<? super K, ? super V, ? extends U> transformer,
            BiFunction<? super U, ? super U, ? extends U> reducer) {
        return Bulk.reduce(allEntries(), ofEntry(transformer), reducer);
    }

    public double reduceToDouble(long threshold, ToDoubleBiFunction<? super K, ? super V> transformer, double basis,
            DoubleBinaryOperator reducer) {
        Objects.requireNonNull(transformer);
        return Bulk.toDouble(each(it -> it), it -> transformer.applyAsDouble(it.key, it.value), basis, reducer);
    }

    public long reduceToLong(long threshold, ToLongBiFunction<? super K, ? super V> transformer, long basis,
            LongBinaryOperator reducer) {
        Objects.requireNonNull(transformer);
        return Bulk.toLong(each(it -> it), it -> transformer.applyAsLong(it.key, it.value), basis, reducer);
    }

    public int reduceToInt(long threshold, ToIntBiFunction<? super K, ? super V> transformer, int basis,
            IntBinaryOperator reducer) {
        Objects.requireNonNull(transformer);
        return Bulk.toInt(each(it -> it), it -> transformer.applyAsInt(it.key, it.value), basis, reducer);
    }

    public void forEachKey(long threshold, Consumer<? super K> action) {
        allKeys().forEach(action);
    }

    public <U> void forEachKey(long threshold, Function<? super K, ? extends U> transformer,
            Consumer<? super U> action) {
        Bulk.forEach(allKeys(), transformer, action);
    }

    public <U> U searchKeys(long threshold, Function<? super K, ? extends U> searcher) {
        return Bulk.search(allKeys(), searcher);
    }

    public K reduceKeys(long threshold, BiFunction<? super K, ? super K, ? extends K> reducer) {
        return Bulk.reduce(allKeys(), it -> it, reducer);
    }

    public <U> U reduceKeys(long threshold, Function<? super K, ? extends U> transformer,
            BiFunction<? super U, ? super U, ? extends U> reducer) {
        return Bulk.reduce(allKeys(), transformer, reducer);
    }

    public double reduceKeysToDouble(long threshold, ToDoubleFunction<? super K> transformer, double basis,
            DoubleBinaryOperator reducer) {
        return Bulk.toDouble(allKeys(), transformer, basis, reducer);
    }

    public long reduceKeysToLong(long threshold, ToLongFunction<? super K> transformer, long basis,
            LongBinaryOperator reducer) {
        return Bulk.toLong(allKeys(), transformer, basis, reducer);
    }

    public int reduceKeysToInt(long threshold, ToIntFunction<? super K> transformer, int basis,
            IntBinaryOperator reducer) {
        return Bulk.toInt(allKeys(), transformer, basis, reducer);
    }

    public void forEachValue(long threshold, Consumer<? super V> action) {
        allValues().forEach(action);
    }

    public <U> void forEachValue(long threshold, Function<? super V, ? extends U> transformer,
            Consumer<? super U> action) {
        Bulk.forEach(allValues(), transformer, action);
    }

    public <U> U searchValues(long threshold, Function<? super V, ? extends U> searcher) {
        return Bulk.search(allValues(), searcher);
    }

    public V reduceValues(long threshold, BiFunction<? super V, ? super V, ? extends V> reducer) {
        return Bulk.reduce(allValues(), it -> it, reducer);
    }

    public <U> U reduceValues(long threshold, Function<? super V, ? extends U> transformer,
            BiFunction<? super U, ? super U, ? extends U> reducer) {
        return Bulk.reduce(allValues(), transformer, reducer);
    }

    public double reduceValuesToDouble(long threshold, ToDoubleFunction<? super V> transformer, double basis,
            DoubleBinaryOperator reducer) {
        return Bulk.toDouble(allValues(), transformer, basis, reducer);
    }

    public long reduceValuesToLong(long threshold, ToLongFunction<? super V> transformer, long basis,
            LongBinaryOperator reducer) {
        return Bulk.toLong(allValues(), transformer, basis, reducer);
    }

    public int reduceValuesToInt(long threshold, ToIntFunction<? super V> transformer, int basis,
            IntBinaryOperator reducer) {
        return Bulk.toInt(allValues(), transformer, basis, reducer);
    }

    public void forEachEntry(long threshold, Consumer<? super Entry<K, V>> action) {
        allEntries().forEach(action);
    }

    public <U> void forEachEntry(long threshold, Function<Entry<K, V>, ? extends U> transformer,
            Consumer<? super U> action) {
        Bulk.forEach(allEntries(), transformer, action);
    }

    public <U> U searchEntries(long threshold, Function<Entry<K, V>, ? extends U> searcher) {
        return Bulk.search(allEntries(), searcher);
    }

    public Entry<K, V> reduceEntries(long threshold,
            BiFunction<Entry<K, V>, Entry<K, V>, ? extends Entry<K, V>> reducer) {
        return Bulk.reduce(allEntries(), it -> it, reducer);
    }

    public <U> U reduceEntries(long threshold, Function<Entry<K, V>, ? extends U> transformer,
            BiFunction<? super U, ? super U, ? extends U> reducer) {
        return Bulk.reduce(allEntries(), transformer, reducer);
    }

    public double reduceEntriesToDouble(long threshold, ToDoubleFunction<Entry<K, V>> transformer, double basis,
            DoubleBinaryOperator reducer) {
        return Bulk.toDouble(allEntries(), transformer, basis, reducer);
    }

    public long reduceEntriesToLong(long threshold, ToLongFunction<Entry<K, V>> transformer, long basis,
            LongBinaryOperator reducer) {
        return Bulk.toLong(allEntries(), transformer, basis, reducer);
    }

    public int reduceEntriesToInt(long threshold, ToIntFunction<Entry<K, V>> transformer, int basis,
            IntBinaryOperator reducer) {
        return Bulk.toInt(allEntries(), transformer, basis, reducer);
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

        public boolean removeIf(Predicate<? super V> filter) {
            Objects.requireNonNull(filter);
            return map.removeMappingsIf((key, value) -> filter.test(value));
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

        public boolean removeIf(Predicate<? super Entry<K, V>> filter) {
            Objects.requireNonNull(filter);
            return map.removeMappingsIf((key, value) -> filter.test(new SimpleImmutableEntry<>(key, value)));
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

        public void clear() {
            map.clear();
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
        private final Function<HashNode<K, V>, T> part;
        private final HashNode<K, V>[] buckets = table;
        private int bucket;
        private HashNode<K, V> next;
        private HashNode<K, V> last;

        Walk(Function<HashNode<K, V>, T> part) {
            this.part = part;
            if (buckets != null) {
                advance(null);
            }
        }

        private void advance(HashNode<K, V> node) {
            while (node == null && bucket < buckets.length) {
                node = buckets[bucket++];
                node = node != null && node.hash < 0 ? node.next : node;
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
}
