package java.kvm;

import java.util.Comparator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;

/**
 * A spliterator that feeds a stream in one loop of its own. Sources of numbers serve only through {@link #run}. It
 * extends {@link Sink} so that a stage of a pipeline, which is both, is one object.
 */
public abstract class Source<T> extends Sink implements Spliterator<T> {
    private final int characteristics;

    protected Source(int characteristics) {
        this.characteristics = (characteristics & SIZED) != 0 ? characteristics | SUBSIZED : characteristics;
    }

    /** Pushes elements until none is left (true) or the sink has had enough (false). A later call goes on from there. */
    public abstract boolean run(Sink sink);

    /** As {@link #run}, for a caller that will not come back. */
    public boolean drain(Sink sink) {
        return run(sink);
    }

    public boolean tryAdvance(Consumer<? super T> action) {
        return !run(consuming(action, false));
    }

    public void forEachRemaining(Consumer<? super T> action) {
        run(consuming(action, true));
    }

    private Sink consuming(Consumer<? super T> action, boolean more) {
        Objects.requireNonNull(action);
        return new Sink() {
            @SuppressWarnings("unchecked")
            public boolean push(Object element) {
                action.accept((T) element);
                return more;
            }
        };
    }

    public Spliterator<T> trySplit() {
        return null;
    }

    public long estimateSize() {
        return Long.MAX_VALUE;
    }

    public int characteristics() {
        return characteristics;
    }

    public Comparator<? super T> getComparator() {
        if (!hasCharacteristics(SORTED)) {
            throw new IllegalStateException();
        }
        return null;
    }
}
