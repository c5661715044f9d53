package java.util.stream;

import java.kvm.Sink;
import java.kvm.Source;
import java.util.Arrays;
import java.util.function.IntFunction;

/** All the elements of a source of objects. */
final class ObjectBuffer extends Sink {
    private Object[] elements;
    private int size;

    ObjectBuffer(Source<?> source) {
        elements = new Object[Sources.bufferLength(source)];
        source.drain(this);
    }

    public boolean push(Object element) {
        int count = size;
        if (count == elements.length) {
            elements = Arrays.copyOf(elements, Sources.grownLength(count));
        }
        elements[count] = element;
        size = count + 1;
        return true;
    }

    Object[] toArray() {
        return size == elements.length ? elements : Arrays.copyOf(elements, size);
    }

    <A> A[] toArray(IntFunction<A[]> generator) {
        A[] array = generator.apply(size);
        if (array.length != size) {
            throw new IllegalStateException("Begin size " + size + " is not equal to fixed size " + array.length);
        }
        System.arraycopy(elements, 0, array, 0, size);
        return array;
    }
}
