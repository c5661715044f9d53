package java.util.concurrent;

import java.util.HashMap;

/**
 * Heads a long chain of a {@link ConcurrentHashMap}, and finds its keys in logarithmic time if they can be compared.
 * The chain stays whole, in the order that programs see on HotSpot: a new key leads. Its monitor guards the index.
 */
final class Crowd<K, V> extends HashNode<K, V> {
    /** A chain of at most this length needs no index. */
    static final int FEW = 6;

    private final HashMap<Object, Member<K, V>> index = new HashMap<>();

    private static final class Member<K, V> extends HashNode<K, V> {
        HashNode<K, V> previous;

        Member(int hash, K key, V value, HashNode<K, V> previous) {
            super(hash, key, value, previous.next);
            this.previous = previous;
        }
    }

    /** Copies the nodes of a chain whose hashes have these bits under the mask. */
    Crowd(HashNode<K, V> chain, int mask, int bits) {
        super(-1, null, null, null);
        HashNode<K, V> last = this;
        for (HashNode<K, V> node = chain; node != null; node = node.next) {
            if ((node.hash & mask) == bits) {
                last = insert(last, node.hash, node.key, node.value);
            }
        }
    }

    synchronized HashNode<K, V> find(Object key) {
        return index.get(key);
    }

    synchronized HashNode<K, V> insert(HashNode<K, V> previous, int hash, K key, V value) {
        Member<K, V> member = new Member<>(hash, key, value, previous);
        index.put(key, member);
        join(member, member.next);
        join(previous, member);
        return member;
    }

    synchronized void remove(Object key) {
        Member<K, V> member = index.remove(key);
        join(member.previous, member.next);
    }

    private static <K, V> void join(HashNode<K, V> before, HashNode<K, V> after) {
        before.next = after;
        if (after != null) {
            ((Member<K, V>) after).previous = before;
        }
    }

    /** What its bucket is to hold. */
    HashNode<K, V> head() {
        return index.size() > FEW ? this : next;
    }
}
