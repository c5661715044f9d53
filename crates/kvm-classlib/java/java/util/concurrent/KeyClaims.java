package java.util.concurrent;

import java.util.HashMap;

/**
 * The keys of a {@link ConcurrentHashMap} whose values are being computed. Each has a claim while threads use it, and
 * they take turns by its monitor. The monitor of this object is the map's lock.
 */
final class KeyClaims {
    /** One is kept apart from the others, as there is seldom a second. */
    private Claim first;
    private HashMap<Object, Claim> others;
    int count;

    static final class Claim {
        final Object key;
        int users;

        Claim(Object key) {
            this.key = key;
        }
    }

    /** Null if there is none. The caller holds the lock. */
    Claim find(Object key) {
        if (first != null && (first.key == key || key.equals(first.key))) {
            return first;
        }
        return others == null ? null : others.get(key);
    }

    /** The caller holds the lock. */
    Claim add(Object key) {
        Claim claim = new Claim(key);
        if (first == null) {
            first = claim;
        } else {
            others = others != null ? others : new HashMap<>();
            others.put(key, claim);
        }
        count++;
        return claim;
    }

    synchronized void leave(Claim claim) {
        if (--claim.users == 0) {
            if (claim == first) {
                first = null;
            } else {
                others.remove(claim.key);
            }
            others = --count == 0 ? null : others;
        }
    }
}
