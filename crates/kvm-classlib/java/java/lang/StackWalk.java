package java.lang;

import java.kvm.Frames;
import java.util.Spliterator;
import java.util.function.Consumer;

/**
 * One walk, which fetches frames in batches. The frames under the walker's call stay as they are until it returns, so their
 * classes stay loaded. The VM knows the classes whose names begin as this one's does, and leaves their frames off the top.
 */
final class StackWalk implements Spliterator<StackWalker.StackFrame> {
    private static final int FIRST_BATCH = 8;

    private final StackWalker walker;
    private final int shown;
    private final Thread thread = Thread.currentThread();
    /** Null once it is closed. */
    private int[] batch;
    private int next;
    private int count;
    /** The height of the last frame of the batch, or zero if there are no more. */
    private int below = Frames.TOP;

    StackWalk(StackWalker walker, int shown) {
        this.walker = walker;
        this.shown = shown;
        fetch(FIRST_BATCH);
    }

    private void fetch(int size) {
        int[] frames = new int[size];
        int outcome = Frames.list(frames, below, shown);
        batch = frames;
        next = 0;
        count = outcome > 0 ? size : -outcome;
        below = Math.max(outcome, 0);
    }

    void close() {
        batch = null;
    }

    @Override
    public boolean tryAdvance(Consumer<? super StackWalker.StackFrame> action) {
        if (thread != Thread.currentThread()) {
            throw new IllegalStateException(
                    "Invalid thread walking this stack stream: " + Thread.currentThread().getName() + " " + thread.getName());
        }
        if (batch == null) {
            throw new IllegalStateException("This stack stream is not valid for walking.");
        }
        // Each fetch starts from the top, so the batches grow.
        if (next == count && below > 0) {
            fetch(2 * count);
        }
        if (next == count) {
            return false;
        }
        action.accept(new StackWalkFrame(walker, batch[next++]));
        return true;
    }

    @Override
    public Spliterator<StackWalker.StackFrame> trySplit() {
        return null;
    }

    @Override
    public long estimateSize() {
        return Long.MAX_VALUE;
    }

    @Override
    public int characteristics() {
        return ORDERED | IMMUTABLE;
    }
}
