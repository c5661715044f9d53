package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A sorted map in a red-black tree. The searches test for the natural order in place, which saves a call per level. */
@SuppressWarnings("unchecked")
public class TreeMap<K, V> extends AbstractTreeMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    private final Comparator<Object> order;
    private RedBlackTree<K, V> tree = new RedBlackTree<>();
    private int size;
    int modCount;

    public TreeMap() {
        order = null;
    }

    public TreeMap(Comparator<? super K> order) {
        this.order = (Comparator<Object>) order;
    }

    public TreeMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public TreeMap(SortedMap<K, ? extends V> source) {
        this(source.comparator());
        appendAll(source);
    }

    public Comparator<? super K> comparator() {
        return order;
    }

    public int size() {
        return size;
    }

    final int compare(Object a, Object b) {
        return order == null ? ((Comparable<Object>) a).compareTo(b) : order.compare(a, b);
    }

    final RedBlackTree.Node<K, V> findEntry(Object key) {
        Comparator<Object> by = order;
        Comparable<Object> natural = by == null ? (Comparable<Object>) Objects.requireNonNull(key) : null;
        RedBlackTree.Node<K, V> node = tree.root;
        while (node != null) {
            int sign = by == null ? natural.compareTo(node.key) : by.compare(key, node.key);
            if (sign == 0) {
                break;
            }
            node = sign < 0 ? node.left : node.right;
        }
        return node;
    }

    final RedBlackTree.Node<K, V> nearest(K key, boolean up, boolean inclusive) {
        Comparator<Object> by = order;
        RedBlackTree.Node<K, V> best = null;
        for (RedBlackTree.Node<K, V> node = tree.root; node != null;) {
            int sign = by == null ? ((Comparable<Object>) key).compareTo(node.key) : by.compare(key, node.key);
            if (sign == 0) {
                return inclusive ? node : node.neighbour(up);
            }
            if (sign < 0 == up) {
                best = node;
            }
            node = sign < 0 ? node.left : node.right;
        }
        return best;
    }

    /** Returns the key's node if it has one already. Else adds one and returns null. */
    final RedBlackTree.Node<K, V> addIfAbsent(K key, V value) {
        Comparator<Object> by = order;
        Comparable<Object> natural = by == null ? (Comparable<Object>) key : null;
        RedBlackTree.Node<K, V> parent = null;
        // The first key is compared with itself, to refuse one that the order cannot handle.
        int sign = size == 0 ? compare(key, key) : 0;
        for (RedBlackTree.Node<K, V> node = tree.root; node != null; node = sign < 0 ? node.left : node.right) {
            sign = by == null ? natural.compareTo(node.key) : by.compare(key, node.key);
            if (sign == 0) {
                return node;
            }
            parent = node;
        }
        tree.attach(new RedBlackTree.Node<>(key, value), parent, sign > 0);
        size++;
        modCount++;
        return null;
    }

    /** Adds a key that belongs after {@code last}, the greatest so far, without comparing. */
    final RedBlackTree.Node<K, V> append(RedBlackTree.Node<K, V> last, K key, V value) {
        RedBlackTree.Node<K, V> node = new RedBlackTree.Node<>(key, value);
        tree.attach(node, last, true);
        size++;
        modCount++;
        return node;
    }

    private void appendAll(Map<? extends K, ? extends V> sorted) {
        RedBlackTree.Node<K, V> last = null;
        for (Entry<? extends K, ? extends V> entry : sorted.entrySet()) {
            last = append(last, entry.getKey(), entry.getValue());
        }
    }

    final RedBlackTree.Node<K, V> end(boolean up) {
        return size == 0 ? null : tree.root.extreme(up);
    }

    final void delete(RedBlackTree.Node<K, V> node) {
        tree.detach(node);
        size--;
        modCount++;
    }

    final TreeRange<K, V> asRange() {
        return new TreeRange<>(this, null, null, true);
    }

    final <T> Iterator<T> walk(int yields) {
        return new Walk<>(end(false), null, true, yields);
    }

    public V get(Object key) {
        RedBlackTree.Node<K, V> node = findEntry(key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        RedBlackTree.Node<K, V> node = addIfAbsent(key, value);
        return node == null ? null : node.setValue(value);
    }

    public V putIfAbsent(K key, V value) {
        RedBlackTree.Node<K, V> node = addIfAbsent(key, value);
        return node == null ? null : node.value == null ? node.setValue(value) : node.value;
    }

    public void putAll(Map<? extends K, ? extends V> source) {
        if (size == 0 && source instanceof SortedMap && Objects.equals(
                order, ((SortedMap<?, ?>) source).comparator())) {
            appendAll(source);
        } else {
            super.putAll(source);
        }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        RedBlackTree.Node<K, V> node = findEntry(key);
        if (node != null && node.value != null) {
            return node.value;
        }
        int expected = modCount;
        V value = function.apply(key);
        return settle(value == null ? null : node, key, value, expected);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        RedBlackTree.Node<K, V> node = findEntry(key);
        int expected = modCount;
        return node == null || node.value == null ? null : settle(node, key, function.apply(key, node.value), expected);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        RedBlackTree.Node<K, V> node = findEntry(key);
        int expected = modCount;
        return settle(node, key, function.apply(key, node == null ? null : node.value), expected);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        RedBlackTree.Node<K, V> node = addIfAbsent(key, Objects.requireNonNull(value));
        int expected = modCount;
        return node == null ? value : settle(node, key, node.value == null
                ? value : function.apply(node.value, value), expected);
    }

    /** Stores a computed value, of which null means no entry. */
    private V settle(RedBlackTree.Node<K, V> node, K key, V value, int expectedModCount) {
        Checks.unchanged(modCount, expectedModCount);
        if (value == null) {
            take(node);
        } else if (node == null) {
            addIfAbsent(key, value);
        } else {
            node.value = value;
        }
        return value;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (RedBlackTree.Node<K, V> node = end(false); node != null; node = node.neighbour(true)) {
            action.accept(node.key, node.value);
            Checks.unchanged(modCount, expected);
        }
    }

    public void clear() {
        tree.root = null;
        size = 0;
        modCount++;
    }

    public Object clone() {
        try {
            TreeMap<K, V> copy = (TreeMap<K, V>) super.clone();
            copy.tree = new RedBlackTree<>();
            copy.size = 0;
            copy.appendAll(this);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    final class Walk<T> implements Iterator<T> {
        /** The first node not to visit. */
        private final RedBlackTree.Node<K, V> fence;
        private final boolean up;
        private final int yields;
        private int expectedModCount = modCount;
        private RedBlackTree.Node<K, V> next;
        private RedBlackTree.Node<K, V> last;

        Walk(RedBlackTree.Node<K, V> first, RedBlackTree.Node<K, V> fence, boolean up, int yields) {
            next = first;
            this.fence = fence;
            this.up = up;
            this.yields = yields;
        }

        public boolean hasNext() {
            return next != fence;
        }

        public T next() {
            RedBlackTree.Node<K, V> node = next;
            if (node == fence) {
                throw new NoSuchElementException();
            }
            if (modCount != expectedModCount) {
                throw new ConcurrentModificationException();
            }
            last = node;
            next = node.neighbour(up);
            return (T) (yields == MapViews.KEYS ? node.key : yields == MapViews.VALUES ? node.value : node);
        }

        public void remove() {
            if (last == null) {
                throw new IllegalStateException();
            }
            Checks.unchanged(modCount, expectedModCount);
            delete(last);
            last = null;
            expectedModCount = modCount;
        }
    }
}
