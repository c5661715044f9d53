package java.nio.channels.spi;

import java.nio.channels.SelectionKey;
import java.util.Set;

/** A key that can be cancelled. */
public abstract class AbstractSelectionKey extends SelectionKey {
    volatile boolean isCancelled;

    protected AbstractSelectionKey() {
    }

    @Override
    public final boolean isValid() {
        return !isCancelled;
    }

    @Override
    public final void cancel() {
        if (!isCancelled) {
            isCancelled = true;
            Set<SelectionKey> cancelled = ((AbstractSelector) selector()).cancelledKeys();
            synchronized (cancelled) {
                cancelled.add(this);
            }
        }
    }
}
