package java.util.stream;

import java.kvm.Sink;
import java.kvm.Source;

/** An intermediate operation: the sink of the stage before it, and the source of the one after. */
abstract class Stage extends Source<Object> {
    // The characteristics that survive each kind of operation.
    static final int OBSERVES = ORDERED | SIZED | SORTED | DISTINCT;
    static final int FILTERS = ORDERED | SORTED | DISTINCT;
    static final int MAPS = ORDERED | SIZED;
    static final int EXPANDS = ORDERED;

    final Source<?> upstream;
    Sink next;

    Stage(Source<?> upstream, int kept) {
        super(traits(upstream) & kept);
        this.upstream = upstream;
    }

    Stage(Source<?> upstream, int kept, int gained) {
        super(traits(upstream) & kept | gained);
        this.upstream = upstream;
    }

    /** The characteristics, in which SORTED stands for the natural order alone. */
    static int traits(Source<?> source) {
        int traits = source.characteristics();
        return (traits & SORTED) != 0 && source.getComparator() != null ? traits & ~SORTED : traits;
    }

    public final boolean run(Sink sink) {
        next = sink;
        return pull(false);
    }

    public final boolean drain(Sink sink) {
        next = sink;
        return pull(true);
    }

    /** Feeds {@link #next}, with the result of {@link #run}. {@code last} says that no other call will follow. */
    boolean pull(boolean last) {
        return last ? upstream.drain(this) : upstream.run(this);
    }

    public long estimateSize() {
        return upstream.estimateSize();
    }
}
