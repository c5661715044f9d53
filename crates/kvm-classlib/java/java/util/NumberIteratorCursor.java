package java.util;

import java.kvm.Sink;
import java.kvm.Source;

/** The source of a stream over an iterator of ints, longs or doubles. */
final class NumberIteratorCursor extends Source<Object> {
    private final Iterator<?> elements;
    private final Class<?> kind;
    private final long size;

    NumberIteratorCursor(Iterator<?> elements, Class<?> kind, long size, int characteristics) {
        super(characteristics);
        this.elements = Objects.requireNonNull(elements);
        this.kind = kind;
        this.size = size;
    }

    public boolean run(Sink sink) {
        while (elements.hasNext()) {
            if (!sink.push(next())) {
                return false;
            }
        }
        return true;
    }

    private long next() {
        if (kind == int.class) {
            return ((PrimitiveIterator.OfInt) elements).nextInt();
        }
        return kind == long.class ? ((PrimitiveIterator.OfLong) elements).nextLong()
                : Double.doubleToRawLongBits(((PrimitiveIterator.OfDouble) elements).nextDouble());
    }

    public long estimateSize() {
        return size;
    }
}
