package java.util.stream;

import java.kvm.Sink;
import java.kvm.Source;
import java.util.Arrays;

/** A growing run of numbers, in the form in which they travel. */
final class NumberBuffer extends Sink {
    private long[] elements;
    private int size;

    NumberBuffer() {
        elements = new long[0];
    }

    NumberBuffer(Source<?> source) {
        elements = new long[Sources.bufferLength(source)];
        source.drain(this);
    }

    public boolean push(long element) {
        int count = size;
        if (count == elements.length) {
            elements = Arrays.copyOf(elements, Sources.grownLength(count));
        }
        elements[count] = element;
        size = count + 1;
        return true;
    }

    Source<?> toSource() {
        return Sources.of(Arrays.stream(elements, 0, size));
    }

    int[] toInts() {
        long[] from = elements;
        int[] to = new int[size];
        for (int i = 0; i < to.length; i++) {
            to[i] = (int) from[i];
        }
        return to;
    }

    long[] toLongs() {
        return size == elements.length ? elements : Arrays.copyOf(elements, size);
    }

    double[] toDoubles() {
        long[] from = elements;
        double[] to = new double[size];
        for (int i = 0; i < to.length; i++) {
            to[i] = Double.longBitsToDouble(from[i]);
        }
        return to;
    }
}
