package java.nio.channels.spi;

import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.IllegalBlockingModeException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayList;
import java.util.List;

/** A channel's keys, and whether it blocks. */
public abstract class AbstractSelectableChannel extends SelectableChannel {
    private final SelectorProvider provider;
    private final Object blockingLock = new Object();
    private final List<SelectionKey> keys = new ArrayList<>(1);
    private volatile boolean isBlocking = true;

    protected AbstractSelectableChannel(SelectorProvider provider) {
        this.provider = provider;
    }

    protected abstract void implCloseSelectableChannel() throws IOException;

    protected abstract void implConfigureBlocking(boolean blocks) throws IOException;

    @Override
    public final SelectorProvider provider() {
        return provider;
    }

    private SelectionKey[] keys() {
        synchronized (keys) {
            return keys.toArray(new SelectionKey[0]);
        }
    }

    void forget(SelectionKey key) {
        synchronized (keys) {
            keys.remove(key);
        }
    }

    @Override
    public final boolean isRegistered() {
        return !keys.isEmpty();
    }

    @Override
    public final SelectionKey keyFor(Selector selector) {
        for (SelectionKey key : keys()) {
            if (key.selector() == selector) {
                return key;
            }
        }
        return null;
    }

    @Override
    public final SelectionKey register(Selector selector, int ops, Object attachment) throws ClosedChannelException {
        if ((ops & ~validOps()) != 0) {
            throw new IllegalArgumentException();
        }
        synchronized (blockingLock) {
            synchronized (keys) {
                if (!isOpen()) {
                    throw new ClosedChannelException();
                }
                if (isBlocking) {
                    throw new IllegalBlockingModeException();
                }
                SelectionKey key = keyFor(selector);
                if (key == null) {
                    key = ((AbstractSelector) selector).register(this, ops, attachment);
                    keys.add(key);
                } else {
                    key.attach(attachment);
                    key.interestOps(ops);
                }
                return key;
            }
        }
    }

    @Override
    protected final void implCloseChannel() throws IOException {
        implCloseSelectableChannel();
        for (SelectionKey key : keys()) {
            key.cancel();
        }
    }

    @Override
    public final boolean isBlocking() {
        return isBlocking;
    }

    @Override
    public final Object blockingLock() {
        return blockingLock;
    }

    @Override
    public final SelectableChannel configureBlocking(boolean blocks) throws IOException {
        synchronized (blockingLock) {
            if (!isOpen()) {
                throw new ClosedChannelException();
            }
            if (blocks != isBlocking) {
                for (SelectionKey key : keys()) {
                    if (blocks && key.isValid()) {
                        throw new IllegalBlockingModeException();
                    }
                }
                implConfigureBlocking(blocks);
                isBlocking = blocks;
            }
        }
        return this;
    }
}
