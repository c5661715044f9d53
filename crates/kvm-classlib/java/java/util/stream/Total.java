package java.util.stream;

import java.kvm.Sink;
import java.kvm.Source;

/** The sum of a source of ints or longs. */
final class Total extends Sink {
    long sum;

    Total(Source<?> source) {
        source.drain(this);
    }

    public boolean push(long element) {
        sum += element;
        return true;
    }
}
