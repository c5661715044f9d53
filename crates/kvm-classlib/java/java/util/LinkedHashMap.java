package java.util;

/** A hash map that iterates in order of insertion or, if asked, of access. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    private Link<K, V> eldest;
    private Link<K, V> youngest;

    private static final class Link<K, V> extends Node<K, V> {
        Link<K, V> older;
        Link<K, V> younger;
    }

    public LinkedHashMap() {}

    public LinkedHashMap(int capacity) {
        super(capacity);
    }

    public LinkedHashMap(int capacity, float loadFactor) {
        super(capacity, loadFactor);
    }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> source) {
        super(source);
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int count) {
        return new LinkedHashMap<>(capacityFor(count));
    }

    protected boolean removeEldestEntry(Entry<K, V> eldest) {
        return false;
    }

    public void clear() {
        super.clear();
        eldest = youngest = null;
    }

    public V putFirst(K key, V value) {
        return putAtEnd(key, value, false);
    }

    public V putLast(K key, V value) {
        return putAtEnd(key, value, true);
    }

    private V putAtEnd(K key, V value, boolean last) {
        Node<K, V> old = addIfAbsent(key, value, false);
        move(old != null ? (Link<K, V>) old : youngest, last);
        if (old != null) {
            return old.setValue(value);
        }
        inserted();
        return null;
    }

    public SequencedMap<K, V> reversed() {
        return new Reversed();
    }

    /** Makes two links neighbours. Null stands for either end. */
    private void join(Link<K, V> older, Link<K, V> younger) {
        if (older == null) {
            eldest = younger;
        } else {
            older.younger = younger;
        }
        if (younger == null) {
            youngest = older;
        } else {
            younger.older = older;
        }
    }

    private void move(Link<K, V> link, boolean last) {
        if (link != (last ? youngest : eldest)) {
            join(link.older, link.younger);
            Link<K, V> younger = last ? null : eldest;
            join(last ? youngest : null, link);
            join(link, younger);
            modCount++;
        }
    }

    final void forget() {
        super.forget();
        eldest = youngest = null;
    }

    final Node<K, V> newNode(int hash, K key, V value) {
        Link<K, V> link = new Link<>();
        link.hash = hash;
        link.key = key;
        link.value = value;
        join(youngest, link);
        youngest = link;
        return link;
    }

    final void unlink(Node<K, V> node, boolean mayReorder) {
        super.unlink(node, mayReorder);
        Link<K, V> link = (Link<K, V>) node;
        join(link.older, link.younger);
        link.older = link.younger = null;
    }

    final void accessed(Node<K, V> node) {
        move((Link<K, V>) node, true);
    }

    final void inserted() {
        Link<K, V> link = eldest;
        if (link != null && removeEldestEntry(link)) {
            removeKey(link.key);
        }
    }

    final int viewTraits() {
        return Spliterator.ORDERED | Spliterator.SIZED;
    }

    final Node<K, V> firstNode() {
        return eldest;
    }

    final Node<K, V> nodeAfter(Node<K, V> node) {
        return ((Link<K, V>) node).younger;
    }

    private final class Reversed extends AbstractMap<K, V> implements SequencedMap<K, V> {
        public int size() {
            return size;
        }

        public V get(Object key) {
            return LinkedHashMap.this.get(key);
        }

        public V put(K key, V value) {
            return LinkedHashMap.this.put(key, value);
        }

        public V putFirst(K key, V value) {
            return LinkedHashMap.this.putLast(key, value);
        }

        public V putLast(K key, V value) {
            return LinkedHashMap.this.putFirst(key, value);
        }

        public V remove(Object key) {
            return LinkedHashMap.this.remove(key);
        }

        public void clear() {
            LinkedHashMap.this.clear();
        }

        public Set<Entry<K, V>> entrySet() {
            return new MapViews.Entries<>(this);
        }

        public SequencedMap<K, V> reversed() {
            return LinkedHashMap.this;
        }

        int viewTraits() {
            return Spliterator.ORDERED | Spliterator.SIZED;
        }

        Entry<K, V> findEntry(Object key) {
            return LinkedHashMap.this.findEntry(key);
        }

        boolean removeKey(Object key) {
            return LinkedHashMap.this.removeKey(key);
        }

        Iterator<Entry<K, V>> entryIterator() {
            return new BackwardWalk();
        }
    }

    private final class BackwardWalk extends Walk<Entry<K, V>> {
        BackwardWalk() {
            super(MapViews.ENTRIES);
            next = youngest;
        }

        public Entry<K, V> next() {
            Link<K, V> link = (Link<K, V>) super.next();
            next = link.older;
            return link;
        }
    }
}
