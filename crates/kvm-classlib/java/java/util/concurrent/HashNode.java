package java.util.concurrent;

/** An entry in a chain of a {@link ConcurrentHashMap}. */
class HashNode<K, V> {
    /** It is negative only in a {@link Crowd}. */
    final int hash;
    final K key;
    volatile V value;
    volatile HashNode<K, V> next;

    HashNode(int hash, K key, V value, HashNode<K, V> next) {
        this.hash = hash;
        this.key = key;
        this.value = value;
        this.next = next;
    }
}
