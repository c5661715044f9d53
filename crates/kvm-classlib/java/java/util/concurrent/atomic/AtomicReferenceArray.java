package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** An array of references that threads update atomically. {@link AtomicInteger} says why it needs no lock. */
@SuppressWarnings("unchecked")
public class AtomicReferenceArray<E> implements Serializable {
    private final Object[] values;

    public AtomicReferenceArray(int length) {
        values = new Object[length];
    }

    public AtomicReferenceArray(E[] values) {
        this.values = Arrays.copyOf(values, values.length, Object[].class);
    }

    public final int length() {
        return values.length;
    }

    public final E get(int index) {
        return (E) values[index];
    }

    public final void set(int index, E value) {
        values[index] = value;
    }

    public final void lazySet(int index, E value) {
        values[index] = value;
    }

    public final E getAndSet(int index, E value) {
        // No thread switch.
        E old = (E) values[index];
        values[index] = value;
        return old;
    }

    public final boolean compareAndSet(int index, E expected, E value) {
        // No thread switch.
        if (values[index] != expected) {
            return false;
        }
        values[index] = value;
        return true;
    }

    public final E updateAndGet(int index, UnaryOperator<E> function) {
        for (;;) {
            E old = get(index);
            E updated = function.apply(old);
            if (compareAndSet(index, old, updated)) {
                return updated;
            }
        }
    }

    public String toString() {
        return Arrays.toString(values);
    }
}
