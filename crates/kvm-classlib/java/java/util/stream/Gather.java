package java.util.stream;

import java.kvm.Source;
import java.util.LinkedList;

/** The stage of {@code gather}. */
final class Gather extends Stage {
    private final Gatherer<Object, Object, Object> gatherer;
    private final Results results = new Results();
    private Gatherer.Integrator<Object, Object, Object> integrator;
    private Object state;
    private boolean last;
    /** Whether the sink has had enough: for good if this is the {@link #last} pull, and otherwise for now. */
    private boolean isSated;
    private boolean hasStopped;
    private boolean isFinished;
    /** What came while the sink was sated, for the next pull. */
    private final LinkedList<Object> waiting = new LinkedList<>();

    Gather(Source<?> upstream, Gatherer<Object, Object, Object> gatherer) {
        super(upstream, EXPANDS);
        this.gatherer = gatherer;
    }

    boolean pull(boolean last) {
        this.last = last;
        if (integrator == null) {
            integrator = gatherer.integrator();
            state = gatherer.initializer().get();
        }
        isSated = false;
        while (!isSated && !waiting.isEmpty()) {
            isSated = !next.push(waiting.removeFirst());
        }
        if (!isSated && !hasStopped && super.pull(last)) {
            hasStopped = true;
        }
        if ((hasStopped || last) && !isFinished) {
            isFinished = true;
            gatherer.finisher().accept(state, results);
        }
        return !isSated;
    }

    public boolean push(Object element) {
        hasStopped = !integrator.integrate(state, element, results);
        return !hasStopped && !isSated;
    }

    public long estimateSize() {
        return Long.MAX_VALUE;
    }

    private final class Results implements Gatherer.Downstream<Object> {
        public boolean push(Object element) {
            if (!isSated) {
                isSated = !next.push(element);
            } else if (!last) {
                waiting.add(element);
            }
            return !isRejecting();
        }

        public boolean isRejecting() {
            return isSated && last;
        }
    }
}
