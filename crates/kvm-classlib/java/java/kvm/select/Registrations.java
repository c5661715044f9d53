package java.kvm.select;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The keys of one channel. */
final class Registrations {
    /** It is replaced, and never changed. */
    private HostKey[] keys = {};

    int count() {
        return keys.length;
    }

    void add(HostKey key) {
        synchronized (this) {
            HostKey[] more = Arrays.copyOf(keys, keys.length + 1);
            more[keys.length] = key;
            keys = more;
        }
        refresh();
    }

    synchronized void remove(HostKey key) {
        List<HostKey> rest = new ArrayList<>(Arrays.asList(keys));
        rest.remove(key);
        keys = rest.toArray(new HostKey[0]);
    }

    /** Tells the selectors that the channel's possible operations have changed. */
    void refresh() {
        for (HostKey key : keys) {
            key.selector.refresh(key);
        }
    }
}
