package java.util;

import java.io.Serializable;

/** A map that compares keys and values with {@code ==}, in a table of chained buckets. */
@SuppressWarnings("unchecked")
public class IdentityHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Serializable, Cloneable {
    private static final int FIRST_CAPACITY = 16;
    private Node<K, V>[] table;
    private int size;
    private int modCount;

    public IdentityHashMap() {
        this(FIRST_CAPACITY);
    }

    public IdentityHashMap(int expectedSize) {
        if (expectedSize < 0) {
            throw new IllegalArgumentException("expectedMaxSize is negative: " + expectedSize);
        }
        table = (Node<K, V>[]) new Node<?, ?>[HashMap.tableLength(expectedSize)];
    }

    public IdentityHashMap(Map<? extends K, ? extends V> source) {
        this(source.size());
        putAll(source);
    }

    private int bucket(Object key) {
        int hash = System.identityHashCode(key);
        return (hash ^ hash >>> 16) & (table.length - 1);
    }

    public int size() {
        return size;
    }

    final Node<K, V> findEntry(Object key) {
        Node<K, V> node = table[bucket(key)];
        while (node != null && node.key != key) {
            node = node.next;
        }
        return node;
    }

    final boolean sameValue(Object a, Object b) {
        return a == b;
    }

    private boolean maps(Object key, Object value) {
        Node<K, V> node = findEntry(key);
        return node != null && node.value == value;
    }

    public boolean containsValue(Object value) {
        return advanceTo(valueIterator(), value);
    }

    private static boolean advanceTo(Iterator<?> values, Object wanted) {
        while (values.hasNext()) {
            if (values.next() == wanted) {
                return true;
            }
        }
        return false;
    }

    public V put(K key, V value) {
        Node<K, V> node = findEntry(key);
        if (node != null) {
            return node.setValue(value);
        }
        if (size == table.length) {
            grow();
        }
        add(key, value);
        return null;
    }

    private void add(K key, V value) {
        Node<K, V> node = new Node<>();
        node.key = key;
        node.value = value;
        link(node);
        size++;
        modCount++;
    }

    private void link(Node<K, V> node) {
        int bucket = bucket(node.key);
        node.next = table[bucket];
        table[bucket] = node;
    }

    private void grow() {
        Node<K, V>[] old = table;
        table = (Node<K, V>[]) new Node<?, ?>[Checks.grownLength(2 * old.length, 0)];
        for (Node<K, V> first : old) {
            for (Node<K, V> node = first, next; node != null; node = next) {
                next = node.next;
                link(node);
            }
        }
    }

    public V remove(Object key) {
        Node<K, V> node = unlink(key);
        return node == null ? null : node.value;
    }

    public boolean remove(Object key, Object value) {
        return maps(key, value) && removeKey(key);
    }

    public boolean replace(K key, V expected, V value) {
        boolean found = maps(key, expected);
        if (found) {
            put(key, value);
        }
        return found;
    }

    final boolean removeKey(Object key) {
        return unlink(key) != null;
    }

    private Node<K, V> unlink(Object key) {
        int bucket = bucket(key);
        for (Node<K, V> node = table[bucket], before = null; node != null; before = node, node = node.next) {
            if (node.key == key) {
                if (before == null) {
                    table[bucket] = node.next;
                } else {
                    before.next = node.next;
                }
                size--;
                modCount++;
                return node;
            }
        }
        return null;
    }

    public void clear() {
        Arrays.fill(table, null);
        size = 0;
        modCount++;
    }

    public boolean equals(Object other) {
        return other instanceof Map && entrySet().equals(((Map<?, ?>) other).entrySet());
    }

    public Object clone() {
        try {
            IdentityHashMap<K, V> copy = (IdentityHashMap<K, V>) super.clone();
            copy.table = (Node<K, V>[]) new Node<?, ?>[table.length];
            copy.size = 0;
            forEach(copy::add);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError();
        }
    }

    final Set<K> makeKeyView() {
        return new MapViews.Keys<K>(this) {
            public boolean removeAll(Collection<?> other) {
                return removeByMembership(Objects.requireNonNull(other), true);
            }

            public int hashCode() {
                int hash = 0;
                for (K key : this) {
                    hash += System.identityHashCode(key);
                }
                return hash;
            }
        };
    }

    final Collection<V> makeValueView() {
        return new MapViews.Values<V>(this) {
            public boolean remove(Object value) {
                Iterator<V> values = iterator();
                boolean found = advanceTo(values, value);
                if (found) {
                    values.remove();
                }
                return found;
            }
        };
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapViews.Entries<>(this);
    }

    final Iterator<Entry<K, V>> entryIterator() {
        return new Iterator<Entry<K, V>>() {
            private int expectedModCount = modCount;
            private int bucket;
            private Node<K, V> next;
            private Node<K, V> last;

            public boolean hasNext() {
                while (next == null && bucket < table.length) {
                    next = table[bucket++];
                }
                return next != null;
            }

            public Entry<K, V> next() {
                Checks.unchanged(modCount, expectedModCount);
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                last = next;
                next = last.next;
                return last;
            }

            public void remove() {
                if (last == null) {
                    throw new IllegalStateException();
                }
                Checks.unchanged(modCount, expectedModCount);
                unlink(last.key);
                last = null;
                expectedModCount = modCount;
            }
        };
    }

    private static final class Node<K, V> extends BasicEntry<K, V> {
        Node<K, V> next;

        public boolean equals(Object other) {
            return other instanceof Entry
                    && ((Entry<?, ?>) other).getKey() == key && ((Entry<?, ?>) other).getValue() == value;
        }

        public int hashCode() {
            return System.identityHashCode(key) ^ System.identityHashCode(value);
        }
    }
}
