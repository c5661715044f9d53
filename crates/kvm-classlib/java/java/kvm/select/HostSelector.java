package java.kvm.select;

import java.kvm.io.Channel;
import java.kvm.io.Network;
import java.nio.channels.ClosedSelectorException;
import java.nio.channels.IllegalSelectorException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.spi.AbstractSelectableChannel;
import java.nio.channels.spi.AbstractSelector;
import java.nio.channels.spi.SelectorProvider;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps its sockets in arrays, which one native looks through and waits for. */
final class HostSelector extends AbstractSelector {
    private static final int READING = SelectionKey.OP_READ | SelectionKey.OP_ACCEPT;
    private static final int WRITING = SelectionKey.OP_WRITE | SelectionKey.OP_CONNECT;

    private final Set<SelectionKey> keys = ConcurrentHashMap.newKeySet();
    private final Set<SelectionKey> keysView = Collections.unmodifiableSet(keys);
    private final Set<SelectionKey> selected = new HashSet<>();
    private final Set<SelectionKey> selectedView = new Ungrowable();

    /** Guards what follows. Any thread may add to the arrays, but only one that selects may take from them. */
    private final Object table = new Object();
    private final Set<HostKey> pipes = new LinkedHashSet<>();
    private HostKey[] sockets = new HostKey[8];
    private Channel[] channels = new Channel[8];
    private int[] wanted = new int[8];
    private int count;

    private int[] found = {};
    /** Not zero when the wait is to end, whether for a wake-up or for a change in a pipe. */
    private final int[] signal = new int[1];
    private volatile boolean isWoken;
    private volatile Thread waiter;

    HostSelector(SelectorProvider provider) {
        super(provider);
    }

    private void checkOpen() {
        if (!isOpen()) {
            throw new ClosedSelectorException();
        }
    }

    @Override
    public Set<SelectionKey> keys() {
        checkOpen();
        return keysView;
    }

    @Override
    public Set<SelectionKey> selectedKeys() {
        checkOpen();
        return selectedView;
    }

    @Override
    protected SelectionKey register(AbstractSelectableChannel channel, int ops, Object attachment) {
        if (!(channel instanceof Selectable)) {
            throw new IllegalSelectorException();
        }
        HostKey key = new HostKey(this, (Selectable) channel, ops);
        key.attach(attachment);
        synchronized (table) {
            checkOpen();
            keys.add(key);
            if (key.channel.hostSocket() == null) {
                pipes.add(key);
            } else {
                if (count == sockets.length) {
                    sockets = Arrays.copyOf(sockets, 2 * count);
                    channels = Arrays.copyOf(channels, 2 * count);
                    wanted = Arrays.copyOf(wanted, 2 * count);
                }
                sockets[count] = key;
                channels[count] = key.channel.hostSocket().channel;
                key.index = count++;
            }
        }
        key.channel.registrations().add(key);
        return key;
    }

    /** Takes note of a change in what a key wants, or in what its channel can do. */
    void refresh(HostKey key) {
        synchronized (table) {
            int ops = key.interest & key.channel.possibleOps();
            if (key.index >= 0) {
                // The news that another selector has taken would be missed.
                wanted[key.index] = (key.channel.registrations().count() == 1 ? Network.MAY_REST : 0)
                        | ((ops & READING) != 0 ? Network.READABLE : 0) | ((ops & WRITING) != 0 ? Network.WRITABLE : 0);
            }
            if (ops != 0) {
                ring();
            }
        }
    }

    private void ring() {
        signal[0] = 1;
        Thread thread = waiter;
        if (thread != null) {
            Network.wake(thread);
        }
    }

    @Override
    public Selector wakeup() {
        isWoken = true;
        ring();
        return this;
    }

    private void remove(HostKey key) {
        synchronized (table) {
            if (key.index >= 0) {
                HostKey last = sockets[--count];
                sockets[key.index] = last;
                channels[key.index] = channels[count];
                wanted[key.index] = wanted[count];
                last.index = key.index;
                sockets[count] = null;
                channels[count] = null;
                wanted[count] = 0;
                key.index = -1;
            }
            pipes.remove(key);
            keys.remove(key);
        }
        selected.remove(key);
        key.channel.registrations().remove(key);
        deregister(key);
    }

    private void removeCancelled() {
        Set<SelectionKey> cancelled = cancelledKeys();
        while (!cancelled.isEmpty()) {
            Object[] batch;
            synchronized (cancelled) {
                batch = cancelled.toArray();
                cancelled.clear();
            }
            for (Object key : batch) {
                remove((HostKey) key);
            }
        }
    }

    @Override
    public int selectNow() {
        return selectUntil(Network.NO_WAIT);
    }

    @Override
    public int select() {
        return selectUntil(Network.FOR_EVER);
    }

    @Override
    public int select(long timeout) {
        if (timeout < 0) {
            throw new IllegalArgumentException("Negative timeout");
        }
        return selectUntil(Network.deadline(timeout));
    }

    private synchronized int selectUntil(long deadline) {
        checkOpen();
        synchronized (selectedView) {
            waiter = Thread.currentThread();
            try {
                int updated;
                do {
                    removeCancelled();
                    signal[0] = 0;
                    updated = look(isWoken ? Network.NO_WAIT : deadline);
                } while (updated < 0 && signal[0] != 0 && !isWoken && deadline != Network.NO_WAIT);
                removeCancelled();
                return Math.max(updated, 0);
            } finally {
                waiter = null;
                isWoken = false;
            }
        }
    }

    /** Gives the number of keys whose readiness is news, or -1 if none is ready. */
    private int look(long deadline) {
        int updated = -1;
        int known;
        synchronized (table) {
            known = count;
            for (HostKey key : pipes) {
                updated = note(key, READING | WRITING, updated);
            }
        }
        if (found.length < known) {
            found = new int[sockets.length];
        }
        int ready = Network.select(channels, wanted, known, found, signal, updated < 0 ? deadline : Network.NO_WAIT);
        for (int i = 0; i < ready; i++) {
            int ops = ((found[i] & Network.READABLE) != 0 ? READING : 0)
                    | ((found[i] & Network.WRITABLE) != 0 ? WRITING : 0);
            updated = note(sockets[found[i] >> 2], ops, updated);
        }
        return updated;
    }

    private int note(HostKey key, int readiness, int updated) {
        int ops = readiness & key.interest & key.channel.possibleOps();
        if (ops == 0 || !key.isValid()) {
            return updated;
        }
        int before = selected.add(key) ? 0 : key.ready;
        key.ready = before | ops;
        return Math.max(updated, 0) + (key.ready != before ? 1 : 0);
    }

    @Override
    protected void implCloseSelector() {
        wakeup();
        synchronized (this) {
            synchronized (selectedView) {
                for (Object key : keys.toArray()) {
                    remove((HostKey) key);
                }
            }
        }
    }

    private final class Ungrowable extends AbstractSet<SelectionKey> {
        @Override
        public Iterator<SelectionKey> iterator() {
            return selected.iterator();
        }

        @Override
        public int size() {
            return selected.size();
        }

        @Override
        public boolean contains(Object key) {
            return selected.contains(key);
        }

        @Override
        public boolean remove(Object key) {
            return selected.remove(key);
        }

        @Override
        public void clear() {
            selected.clear();
        }
    }
}
