package java.util.stream;

import java.kvm.Source;
import java.util.HashSet;

/** The stage of {@code distinct}. */
final class Distinct extends Stage {
    private final HashSet<Object> seen = new HashSet<>();
    private final boolean doubles;

    private Distinct(Source<?> upstream, boolean doubles) {
        super(upstream, FILTERS, DISTINCT);
        this.doubles = doubles;
    }

    static Source<?> of(Source<?> upstream, boolean doubles) {
        return upstream.hasCharacteristics(DISTINCT) ? upstream : new Distinct(upstream, doubles);
    }

    public boolean push(Object element) {
        return !seen.add(element) || next.push(element);
    }

    public boolean push(long element) {
        return !seen.add(doubles ? (Object) Double.longBitsToDouble(element) : (Object) element) || next.push(element);
    }
}
