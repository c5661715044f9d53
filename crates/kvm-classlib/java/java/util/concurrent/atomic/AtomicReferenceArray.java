package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.BinaryOperator;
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

    public String toString() {
        return Arrays.toString(values);
    }

    public final E compareAndExchange(int index, E expected, E value) {
        // No thread switch.
        E old = (E) values[index];
        if (old == expected) {
            values[index] = value;
        }
        return old;
    }

    public final E getAndUpdate(int index, UnaryOperator<E> function) {
        return update(index, function, false);
    }

    public final E updateAndGet(int index, UnaryOperator<E> function) {
        return update(index, function, true);
    }

    public final E getAndAccumulate(int index, E operand, BinaryOperator<E> function) {
        return update(index, old -> function.apply(old, operand), false);
    }

    public final E accumulateAndGet(int index, E operand, BinaryOperator<E> function) {
        return update(index, old -> function.apply(old, operand), true);
    }

    private E update(int index, UnaryOperator<E> function, boolean returnNew) {
        for (;;) {
            E old = get(index);
            E updated = function.apply(old);
            if (compareAndSet(index, old, updated)) {
                return returnNew ? updated : old;
            }
        }
    }

    // Threads share one processor, so every order of memory is the same.

    public final E getPlain(int index) {
        return get(index);
    }

    public final E getOpaque(int index) {
        return get(index);
    }

    public final E getAcquire(int index) {
        return get(index);
    }

    public final void setPlain(int index, E value) {
        values[index] = value;
    }

    public final void setOpaque(int index, E value) {
        values[index] = value;
    }

    public final void setRelease(int index, E value) {
        values[index] = value;
    }

    public final E compareAndExchangeAcquire(int index, E expected, E value) {
        return compareAndExchange(index, expected, value);
    }

    public final E compareAndExchangeRelease(int index, E expected, E value) {
        return compareAndExchange(index, expected, value);
    }

    public final boolean weakCompareAndSet(int index, E expected, E value) {
        return compareAndSet(index, expected, value);
    }

    public final boolean weakCompareAndSetPlain(int index, E expected, E value) {
        return compareAndSet(index, expected, value);
    }

    public final boolean weakCompareAndSetVolatile(int index, E expected, E value) {
        return compareAndSet(index, expected, value);
    }

    public final boolean weakCompareAndSetAcquire(int index, E expected, E value) {
        return compareAndSet(index, expected, value);
    }

    public final boolean weakCompareAndSetRelease(int index, E expected, E value) {
        return compareAndSet(index, expected, value);
    }
}
