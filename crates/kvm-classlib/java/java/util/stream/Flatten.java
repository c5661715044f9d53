package java.util.stream;

import java.kvm.Source;

/** The stage of {@code flatMap}: a subclass maps each element to a stream and passes that to {@link #enter}. */
abstract class Flatten extends Stage {
    /** The inner stream in which the sink last had enough, and the rest of its elements. */
    private BaseStream<?, ?> paused;
    private Source<?> rest;
    private boolean last;

    Flatten(Source<?> upstream) {
        super(upstream, EXPANDS);
    }

    boolean pull(boolean last) {
        this.last = last;
        return (paused == null || feed(paused, rest)) && super.pull(last);
    }

    final boolean enter(BaseStream<?, ?> inner) {
        return inner == null || feed(inner, null);
    }

    private boolean feed(BaseStream<?, ?> inner, Source<?> resumed) {
        paused = null;
        try {
            rest = resumed != null ? resumed : Sources.of(inner);
            if (last) {
                return rest.drain(next);
            }
            if (!rest.run(next)) {
                paused = inner;
            }
            return paused == null;
        } finally {
            if (paused == null) {
                inner.close();
            }
        }
    }
}
