package java.util.stream;

import java.kvm.Source;
import java.util.HashSet;

/** The stage of {@code distinct}. */
final class Distinct extends Stage {
    /** Null if the elements are distinct already. */
    private final HashSet<Object> seen;
    private final boolean doubles;

    Distinct(Source<?> upstream, boolean doubles) {
        super(upstream, FILTERS, DISTINCT);
        this.doubles = doubles;
        seen = upstream.hasCharacteristics(DISTINCT) ? null : new HashSet<>();
    }

    public boolean push(Object element) {
        return seen != null && !seen.add(element) || next.push(element);
    }

    public boolean push(long element) {
        return seen != null && !seen.add(doubles ? (Object) Double.longBitsToDouble(element) : (Object) element)
                || next.push(element);
    }
}
