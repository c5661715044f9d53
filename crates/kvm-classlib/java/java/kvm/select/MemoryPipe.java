package java.kvm.select;

import java.io.IOException;
import java.kvm.io.HostSocket;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.Pipe;
import java.nio.channels.SelectableChannel;
import java.nio.channels.spi.SelectorProvider;

/** A pipe on the heap, which needs no grant and no descriptors. Its monitor guards its ring. */
final class MemoryPipe extends Pipe {
    private static final int CAPACITY = 64 << 10;

    private final Source source;
    private final Sink sink;
    private byte[] ring;
    private int start;
    private int size;

    MemoryPipe(SelectorProvider provider) {
        source = new Source(provider);
        sink = new Sink(provider);
    }

    @Override
    public SourceChannel source() {
        return source;
    }

    @Override
    public SinkChannel sink() {
        return sink;
    }

    private synchronized void changed() {
        notifyAll();
        source.registrations.refresh();
        sink.registrations.refresh();
    }

    /** Waits for a change. An interrupt stays set. */
    private void await() {
        try {
            wait();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Tells whether an end is ready, after waiting for that if it blocks. */
    private <E extends SelectableChannel & Selectable> boolean isReady(E end) {
        while (end.possibleOps() == 0 && end.isBlocking() && end.isOpen() && !Thread.currentThread().isInterrupted()) {
            await();
        }
        return end.possibleOps() != 0 && end.isOpen();
    }

    private synchronized int take(Window window) {
        if (window.length == 0 || !isReady(source)) {
            return 0;
        }
        if (size == 0) {
            return -1;
        }
        int count = Math.min(size, window.length);
        int first = Math.min(count, CAPACITY - start);
        System.arraycopy(ring, start, window.bytes, window.offset, first);
        System.arraycopy(ring, 0, window.bytes, window.offset + first, count - first);
        start = (start + count) % CAPACITY;
        size -= count;
        changed();
        return window.filled(count);
    }

    private synchronized int put(Window window) throws IOException {
        if (window.length == 0 || !isReady(sink)) {
            return 0;
        }
        if (!source.isOpen()) {
            throw new IOException("Broken pipe");
        }
        ring = ring != null ? ring : new byte[CAPACITY];
        int end = (start + size) % CAPACITY;
        int count = Math.min(CAPACITY - size, window.length);
        int first = Math.min(count, CAPACITY - end);
        System.arraycopy(window.bytes, window.offset, ring, end, first);
        System.arraycopy(window.bytes, window.offset + first, ring, 0, count - first);
        size += count;
        changed();
        return window.drained(count);
    }

    private static void checkOpen(SelectableChannel end) throws ClosedChannelException {
        if (!end.isOpen()) {
            throw new ClosedChannelException();
        }
    }

    private final class Source extends SourceChannel implements Selectable {
        private final Registrations registrations = new Registrations();

        Source(SelectorProvider provider) {
            super(provider);
        }

        @Override
        public int possibleOps() {
            return size > 0 || !sink.isOpen() ? validOps() : 0;
        }

        @Override
        public int read(ByteBuffer target) throws IOException {
            return (int) read(new ByteBuffer[] {target});
        }

        @Override
        public long read(ByteBuffer[] targets) throws IOException {
            return read(targets, 0, targets.length);
        }

        @Override
        public long read(ByteBuffer[] targets, int first, int count) throws IOException {
            checkOpen(this);
            Window window = Window.toFill(targets, first, count, CAPACITY);
            if (!isBlocking()) {
                return take(window);
            }
            begin();
            int result = take(window);
            end(result != 0);
            return result;
        }

        @Override
        public Registrations registrations() {
            return registrations;
        }

        @Override
        public HostSocket hostSocket() {
            return null;
        }

        @Override
        protected void implConfigureBlocking(boolean blocks) {
        }

        @Override
        protected void implCloseSelectableChannel() {
            changed();
        }
    }

    private final class Sink extends SinkChannel implements Selectable {
        private final Registrations registrations = new Registrations();
        private final Object writing = new Object();

        Sink(SelectorProvider provider) {
            super(provider);
        }

        @Override
        public int possibleOps() {
            return size < CAPACITY || !source.isOpen() ? validOps() : 0;
        }

        @Override
        public int write(ByteBuffer from) throws IOException {
            return (int) write(new ByteBuffer[] {from});
        }

        @Override
        public long write(ByteBuffer[] from) throws IOException {
            return write(from, 0, from.length);
        }

        @Override
        public long write(ByteBuffer[] from, int first, int count) throws IOException {
            checkOpen(this);
            if (!isBlocking()) {
                return put(Window.toDrain(from, first, count, CAPACITY));
            }
            synchronized (writing) {
                begin();
                long total = 0;
                Window window;
                for (int part; (part = put(window = Window.toDrain(from, first, count, CAPACITY))) > 0;) {
                    total += part;
                }
                end(window.length == 0);
                return total;
            }
        }

        @Override
        public Registrations registrations() {
            return registrations;
        }

        @Override
        public HostSocket hostSocket() {
            return null;
        }

        @Override
        protected void implConfigureBlocking(boolean blocks) {
        }

        @Override
        protected void implCloseSelectableChannel() {
            changed();
        }
    }
}
