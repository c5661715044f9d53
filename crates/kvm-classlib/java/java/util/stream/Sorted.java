package java.util.stream;

import java.kvm.Source;
import java.util.Arrays;
import java.util.Comparator;

/** The stage of {@code sorted}, which reads everything before it yields anything. */
abstract class Sorted extends Stage {
    private Source<?> sorted;

    private Sorted(Source<?> upstream, boolean natural) {
        super(upstream, SIZED | DISTINCT, natural ? ORDERED | SORTED : ORDERED);
    }

    abstract Source<?> sort();

    boolean pull(boolean last) {
        if (sorted == null) {
            sorted = sort();
        }
        return sorted.run(next);
    }

    public long estimateSize() {
        return (sorted == null ? upstream : sorted).estimateSize();
    }

    /** Sorts by a comparator, or in the natural order for null. */
    static Source<?> objects(Source<?> elements, Comparator<Object> order) {
        return order == null && (traits(elements) & SORTED) != 0 ? elements : new Sorted(elements, order == null) {
            Source<?> sort() {
                Object[] array = new ObjectBuffer(upstream).toArray();
                Arrays.sort(array, order);
                return Sources.of(Arrays.spliterator(array));
            }
        };
    }

    static Source<?> integers(Source<?> elements) {
        return (traits(elements) & SORTED) != 0 ? elements : new Sorted(elements, true) {
            Source<?> sort() {
                long[] array = new NumberBuffer(upstream).toLongs();
                Arrays.sort(array);
                return Sources.of(Arrays.stream(array));
            }
        };
    }

    static Source<?> doubles(Source<?> elements) {
        return (traits(elements) & SORTED) != 0 ? elements : new Sorted(elements, true) {
            Source<?> sort() {
                double[] array = new NumberBuffer(upstream).toDoubles();
                Arrays.sort(array);
                return Sources.of(Arrays.stream(array));
            }
        };
    }
}
