package java.nio.channels.spi;

import java.io.IOException;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.Channel;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.InterruptibleChannel;

/**
 * The closing of a channel, by a call or by an interrupt. Each wait for input or output in kvm ends at an interrupt, so
 * the interrupted thread closes the channel itself. A subclass that has taken the interrupt sets it again before
 * {@link #end}.
 */
public abstract class AbstractInterruptibleChannel implements Channel, InterruptibleChannel {
    private final Object closeLock = new Object();
    private volatile boolean isClosed;
    /** The thread whose interrupt has closed the channel, until it has been told. */
    private Thread interrupted;

    protected AbstractInterruptibleChannel() {}

    @Override
    public final void close() throws IOException {
        synchronized (closeLock) {
            if (!isClosed) {
                isClosed = true;
                implCloseChannel();
            }
        }
    }

    protected abstract void implCloseChannel() throws IOException;

    @Override
    public final boolean isOpen() {
        return !isClosed;
    }

    protected final void begin() {
        Thread thread = Thread.currentThread();
        if (thread.isInterrupted() && !isClosed) {
            interrupted = thread;
            try {
                close();
            } catch (IOException ignored) {
                // The interrupt is what the thread hears of.
            }
        }
    }

    protected final void end(boolean completed) throws AsynchronousCloseException {
        begin();
        if (interrupted != null && interrupted == Thread.currentThread()) {
            interrupted = null;
            throw new ClosedByInterruptException();
        }
        if (!completed && isClosed) {
            throw new AsynchronousCloseException();
        }
    }
}
