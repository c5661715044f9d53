package java.nio.channels.spi;

import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/** The closing of a selector, and its cancelled keys. */
public abstract class AbstractSelector extends Selector {
    private final SelectorProvider provider;
    private final Set<SelectionKey> cancelled = new HashSet<>();
    private final AtomicBoolean isClosed = new AtomicBoolean();

    protected AbstractSelector(SelectorProvider provider) {
        this.provider = provider;
    }

    protected abstract void implCloseSelector() throws IOException;

    protected abstract SelectionKey register(AbstractSelectableChannel channel, int ops, Object attachment);

    @Override
    public final void close() throws IOException {
        if (!isClosed.getAndSet(true)) {
            implCloseSelector();
        }
    }

    @Override
    public final boolean isOpen() {
        return !isClosed.get();
    }

    @Override
    public final SelectorProvider provider() {
        return provider;
    }

    protected final Set<SelectionKey> cancelledKeys() {
        return cancelled;
    }

    protected final void deregister(AbstractSelectionKey key) {
        key.isCancelled = true;
        ((AbstractSelectableChannel) key.channel()).forget(key);
    }

    /** An interrupt that comes later ends the wait by itself. */
    protected final void begin() {
        if (Thread.currentThread().isInterrupted()) {
            wakeup();
        }
    }

    protected final void end() {
    }
}
