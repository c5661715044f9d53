package java.util.stream;

import java.kvm.Sink;
import java.kvm.Source;

/** The stage of {@code takeWhile} and {@code dropWhile}, which tests elements until one fails. */
final class While extends Stage {
    private final Sink test;
    private final boolean taking;
    private boolean failed;

    /** The test is a sink, so that it suits either kind of element: it wants more as long as they pass. */
    While(Source<?> upstream, boolean taking, Sink test) {
        super(upstream, FILTERS);
        this.taking = taking;
        this.test = test;
    }

    boolean pull(boolean last) {
        return taking && failed || super.pull(last) || taking && failed;
    }

    public boolean push(Object element) {
        failed = failed || !test.push(element);
        return taking == failed ? !taking : next.push(element);
    }

    public boolean push(long element) {
        failed = failed || !test.push(element);
        return taking == failed ? !taking : next.push(element);
    }
}
