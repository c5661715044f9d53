package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

import static java.util.Objects.requireNonNull;

/** A sorted map that threads may share. They take turns on one processor, so it is a tree under a lock. */
public class ConcurrentSkipListMap<K, V> extends AbstractMap<K, V>
        implements ConcurrentNavigableMap<K, V>, Cloneable, Serializable {
    private static final int TRAITS = Spliterator.ORDERED | Spliterator.NONNULL | Spliterator.CONCURRENT;

    private NavigableMap<K, V> tree;
    /** The whole tree, of which {@link #tree} may be a view. Its monitor guards it. */
    private NavigableMap<K, V> whole;
    /** The map of which this is a view, or null. */
    private ConcurrentSkipListMap<K, V> viewed;

    public ConcurrentSkipListMap() {
        this((Comparator<K>) null);
    }

    public ConcurrentSkipListMap(Comparator<? super K> order) {
        tree = whole = new TreeMap<>(order);
    }

    public ConcurrentSkipListMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public ConcurrentSkipListMap(SortedMap<K, ? extends V> source) {
        this(source.comparator());
        putAll(source);
    }

    private ConcurrentSkipListMap<K, V> view(NavigableMap<K, V> part) {
        ConcurrentSkipListMap<K, V> view = new ConcurrentSkipListMap<>();
        view.tree = part;
        view.whole = whole;
        view.viewed = viewed != null ? viewed : this;
        return view;
    }

    private <R> R locked(Supplier<R> operation) {
        synchronized (whole) {
            return operation.get();
        }
    }

    private <R> R locked(Object key, Supplier<R> operation) {
        requireNonNull(key);
        return locked(operation);
    }

    @Override
    @SuppressWarnings("unchecked")
    public ConcurrentSkipListMap<K, V> clone() {
        try {
            ConcurrentSkipListMap<K, V> copy = (ConcurrentSkipListMap<K, V>) super.clone();
            copy.tree = copy.whole = locked(() -> new TreeMap<>(tree));
            copy.viewed = null;
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    public Comparator<? super K> comparator() {
        return tree.comparator();
    }

    public int size() {
        return locked(tree::size);
    }

    public boolean isEmpty() {
        return locked(tree::isEmpty);
    }

    public boolean containsKey(Object key) {
        return get(key) != null;
    }

    public boolean containsValue(Object value) {
        return locked(value, () -> tree.containsValue(value));
    }

    public V get(Object key) {
        synchronized (whole) {
            return tree.get(requireNonNull(key));
        }
    }

    public V put(K key, V value) {
        synchronized (whole) {
            return tree.put(requireNonNull(key), requireNonNull(value));
        }
    }

    public V putIfAbsent(K key, V value) {
        synchronized (whole) {
            return tree.putIfAbsent(requireNonNull(key), requireNonNull(value));
        }
    }

    public V remove(Object key) {
        synchronized (whole) {
            return tree.remove(requireNonNull(key));
        }
    }

    public boolean remove(Object key, Object value) {
        return locked(key, () -> tree.remove(key, value));
    }

    public V replace(K key, V value) {
        return locked(key, () -> tree.replace(key, requireNonNull(value)));
    }

    public boolean replace(K key, V expected, V value) {
        return locked(key, () -> tree.replace(key, requireNonNull(expected), requireNonNull(value)));
    }

    public void clear() {
        synchronized (whole) {
            tree.clear();
        }
    }

    public Entry<K, V> lowerEntry(K key) {
        return locked(key, () -> tree.lowerEntry(key));
    }

    public K lowerKey(K key) {
        return locked(key, () -> tree.lowerKey(key));
    }

    public Entry<K, V> floorEntry(K key) {
        return locked(key, () -> tree.floorEntry(key));
    }

    public K floorKey(K key) {
        return locked(key, () -> tree.floorKey(key));
    }

    public Entry<K, V> ceilingEntry(K key) {
        return locked(key, () -> tree.ceilingEntry(key));
    }

    public K ceilingKey(K key) {
        return locked(key, () -> tree.ceilingKey(key));
    }

    public Entry<K, V> higherEntry(K key) {
        return locked(key, () -> tree.higherEntry(key));
    }

    public K higherKey(K key) {
        return locked(key, () -> tree.higherKey(key));
    }

    public Entry<K, V> firstEntry() {
        return locked(tree::firstEntry);
    }

    public K firstKey() {
        return locked(tree::firstKey);
    }

    public Entry<K, V> pollFirstEntry() {
        return locked(tree::pollFirstEntry);
    }

    public Entry<K, V> lastEntry() {
        return locked(tree::lastEntry);
    }

    public K lastKey() {
        return locked(tree::lastKey);
    }

    public Entry<K, V> pollLastEntry() {
        return locked(tree::pollLastEntry);
    }

    public ConcurrentNavigableMap<K, V> subMap(K from, boolean hasFrom, K to, boolean hasTo) {
        return view(tree.subMap(requireNonNull(from), hasFrom, requireNonNull(to), hasTo));
    }

    public ConcurrentNavigableMap<K, V> headMap(K to, boolean hasTo) {
        return view(tree.headMap(requireNonNull(to), hasTo));
    }

    public ConcurrentNavigableMap<K, V> tailMap(K from, boolean hasFrom) {
        return view(tree.tailMap(requireNonNull(from), hasFrom));
    }

    public ConcurrentNavigableMap<K, V> subMap(K from, K to) {
        return subMap(from, true, to, false);
    }

    public ConcurrentNavigableMap<K, V> headMap(K to) {
        return headMap(to, false);
    }

    public ConcurrentNavigableMap<K, V> tailMap(K from) {
        return tailMap(from, true);
    }

    public ConcurrentNavigableMap<K, V> descendingMap() {
        return view(tree.descendingMap());
    }

    public NavigableSet<K> keySet() {
        return navigableKeySet();
    }

    public NavigableSet<K> navigableKeySet() {
        return new ConcurrentSkipListSet<>(this, null);
    }

    public NavigableSet<K> descendingKeySet() {
        return descendingMap().navigableKeySet();
    }

    public Collection<V> values() {
        return new AbstractCollection<V>() {
            public Iterator<V> iterator() {
                return walk(Entry::getValue);
            }

            @Override
            public Spliterator<V> spliterator() {
                return Spliterators.spliterator(this, TRAITS);
            }

            public int size() {
                return ConcurrentSkipListMap.this.size();
            }

            @Override
            public boolean isEmpty() {
                return ConcurrentSkipListMap.this.isEmpty();
            }
        };
    }

    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<Entry<K, V>>() {
            public Iterator<Entry<K, V>> iterator() {
                return walk(entry -> entry);
            }

            @Override
            public boolean contains(Object element) {
                V value = element instanceof Entry ? get(((Entry<?, ?>) element).getKey()) : null;
                return value != null && value.equals(((Entry<?, ?>) element).getValue());
            }

            @Override
            public boolean remove(Object element) {
                Entry<?, ?> entry = element instanceof Entry ? (Entry<?, ?>) element : null;
                return entry != null && ConcurrentSkipListMap.this.remove(entry.getKey(), entry.getValue());
            }

            @Override
            public Spliterator<Entry<K, V>> spliterator() {
                return Spliterators.spliterator(this, TRAITS | Spliterator.DISTINCT);
            }

            public int size() {
                return ConcurrentSkipListMap.this.size();
            }

            @Override
            public boolean isEmpty() {
                return ConcurrentSkipListMap.this.isEmpty();
            }
        };
    }

    final <T> Iterator<T> walk(Function<Entry<K, V>, T> part) {
        return new Walk<>(part);
    }

    /** It follows the tree's own iterator until the tree changes. From then on each step looks for its key afresh. */
    private final class Walk<T> implements Iterator<T> {
        private final Function<Entry<K, V>, T> part;
        private Iterator<Entry<K, V>> unchanged;
        private Entry<K, V> coming;
        private Entry<K, V> last;

        Walk(Function<Entry<K, V>, T> part) {
            this.part = part;
            synchronized (whole) {
                unchanged = tree.entrySet().iterator();
                advance();
            }
        }

        private void advance() {
            synchronized (whole) {
                try {
                    if (unchanged != null && unchanged.hasNext()) {
                        coming = new SimpleImmutableEntry<>(unchanged.next());
                        return;
                    }
                } catch (ConcurrentModificationException changed) {
                    unchanged = null;
                }
                coming = last == null ? null : tree.higherEntry(last.getKey());
            }
        }

        public boolean hasNext() {
            return coming != null;
        }

        public T next() {
            last = Chain.present(coming);
            advance();
            return part.apply(last);
        }

        @Override
        public void remove() {
            if (last == null) {
                throw new IllegalStateException();
            }
            ConcurrentSkipListMap.this.remove(last.getKey());
            unchanged = null;
            last = null;
        }
    }
}
