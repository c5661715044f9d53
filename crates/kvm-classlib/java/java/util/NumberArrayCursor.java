package java.util;

import java.kvm.Sink;
import java.kvm.Source;

/** The source of a stream over part of an array of ints, longs or doubles. */
final class NumberArrayCursor extends Source<Object> {
    private final Object array;
    private final int end;
    private int next;

    NumberArrayCursor(Object array, int length, int from, int to, int characteristics) {
        super(characteristics | SIZED);
        Checks.cursorRange(from, to, length);
        this.array = array;
        next = from;
        end = to;
    }

    public boolean run(Sink sink) {
        int index = next;
        int last = end;
        boolean more = true;
        if (array instanceof int[]) {
            for (int[] ints = (int[]) array; more && index < last; index++) {
                more = sink.push(ints[index]);
            }
        } else if (array instanceof long[]) {
            for (long[] longs = (long[]) array; more && index < last; index++) {
                more = sink.push(longs[index]);
            }
        } else {
            for (double[] doubles = (double[]) array; more && index < last; index++) {
                more = sink.push(Double.doubleToRawLongBits(doubles[index]));
            }
        }
        next = index;
        return more;
    }

    public long estimateSize() {
        return end - next;
    }
}
