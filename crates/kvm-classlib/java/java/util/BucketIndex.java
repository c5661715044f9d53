package java.util;

/**
 * A search tree over one crowded bucket of a {@link HashMap}, which keeps colliding keys at log n. The bucket's chain
 * stays whole, in the order that programs see on HotSpot: a new key follows its parent in the tree, and the root leads.
 */
final class BucketIndex<K, V> extends RedBlackTree<K, V> {
    private final HashMap.Node<K, V>[] table;
    private final int bucket;
    private Place<K, V> first;
    /** Where an entry is in the tree and in the chain. */
    private static final class Place<K, V> extends Node<K, V> {
        final HashMap.Node<K, V> entry;
        Place<K, V> before;
        Place<K, V> after;

        Place(HashMap.Node<K, V> entry) {
            super(entry.key, null);
            this.entry = entry;
        }
    }
    BucketIndex(HashMap.Node<K, V>[] table, int bucket) {
        this.table = table;
        this.bucket = bucket;
        // The chain is only read until the last comparison is over, since one may throw.
        Place<K, V> last = null;
        for (HashMap.Node<K, V> entry = table[bucket]; entry != null; entry = entry.next) {
            Place<K, V> place = new Place<>(entry);
            plant(place);
            place.before = last;
            if (last == null) {
                first = place;
            } else {
                last.after = place;
            }
            last = place;
        }
        leadWithRoot();
    }

    /** The same index, for a bucket that has moved whole to another table. */
    BucketIndex(BucketIndex<K, V> old, HashMap.Node<K, V>[] table, int bucket) {
        this.table = table;
        this.bucket = bucket;
        root = old.root;
        first = old.first;
    }

    HashMap.Node<K, V> find(int hash, Object key) {
        Place<K, V> place = search(root, hash, key, comparableClass(key));
        return place == null ? null : place.entry;
    }

    private Place<K, V> search(Node<K, V> node, int hash, Object key, Class<?> comparable) {
        while (node != null) {
            Place<K, V> place = (Place<K, V>) node;
            if (place.entry.hash == hash && Objects.equals(key, place.key)) {
                return place;
            }
            int sign = compare(hash, key, comparable, place.entry);
            if (sign == 0 && (place = search(node.right, hash, key, comparable)) != null) {
                return place;
            }
            node = sign > 0 ? node.right : node.left;
        }
        return null;
    }

    void add(HashMap.Node<K, V> entry) {
        Place<K, V> place = new Place<>(entry);
        Place<K, V> parent = plant(place);
        join(place, parent.after);
        join(parent, place);
        leadWithRoot();
    }

    /** Returns false if the index is no longer worth keeping. An iterator's removal must not {@code reorder}. */
    boolean remove(HashMap.Node<K, V> entry, boolean reorder) {
        Place<K, V> place = search(root, entry.hash, entry.key, comparableClass(entry.key));
        if (place == null || place.entry != entry) {
            // The key has changed since it was added.
            place = first;
            while (place.entry != entry) {
                place = place.after;
            }
        }
        join(place.before, place.after);
        if (first == null || reorder && (root.right == null || root.left == null || root.left.left == null)) {
            return false;
        }
        detach(place);
        if (reorder) {
            leadWithRoot();
        }
        return true;
    }

    /** Adds to the tree alone, and returns the parent that the place had before any rotation. */
    private Place<K, V> plant(Place<K, V> place) {
        Class<?> comparable = comparableClass(place.key);
        Place<K, V> parent = null;
        int sign = 0;
        for (Node<K, V> node = root; node != null; node = sign > 0 ? node.right : node.left) {
            parent = (Place<K, V>) node;
            sign = compare(place.entry.hash, place.key, comparable, parent.entry);
            if (sign == 0 && place.key != null && parent.key != null) {
                sign = place.key.getClass().getName().compareTo(parent.key.getClass().getName());
            }
        }
        attach(place, parent, sign > 0);
        return parent;
    }

    private void leadWithRoot() {
        Place<K, V> top = (Place<K, V>) root;
        if (top != first) {
            join(top.before, top.after);
            join(top, first);
            join(null, top);
        }
    }

    /** Makes two places neighbours in the chain. Null stands for either end. */
    private void join(Place<K, V> before, Place<K, V> after) {
        HashMap.Node<K, V> entry = after == null ? null : after.entry;
        if (before == null) {
            first = after;
            table[bucket] = entry;
        } else {
            before.after = after;
            before.entry.next = entry;
        }
        if (after != null) {
            after.before = before;
        }
    }

    /** Zero means that the key could be on either side. */
    @SuppressWarnings("unchecked")
    private static int compare(int hash, Object key, Class<?> comparable, HashMap.Node<?, ?> entry) {
        if (hash != entry.hash) {
            return hash < entry.hash ? -1 : 1;
        }
        if (entry.key == null || entry.key.getClass() != comparable) {
            return 0;
        }
        try {
            return ((Comparable<Object>) key).compareTo(entry.key);
        } catch (ClassCastException comparableWithAnotherClass) {
            return 0;
        }
    }

    /** An inherited order is not used: instances of two subclasses may be equal, and must find each other. */
    private static Class<?> comparableClass(Object key) {
        if (!(key instanceof Comparable)) {
            return null;
        }
        Class<?> type = key.getClass();
        return type == String.class || Arrays.asList(type.getInterfaces()).contains(Comparable.class) ? type : null;
    }
}
