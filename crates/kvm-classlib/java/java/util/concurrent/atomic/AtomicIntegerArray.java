package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** An array of ints that threads update atomically. {@link AtomicInteger} says why it needs no lock. */
public class AtomicIntegerArray implements Serializable {
    private final int[] values;

    public AtomicIntegerArray(int length) {
        values = new int[length];
    }

    public AtomicIntegerArray(int[] values) {
        this.values = values.clone();
    }

    public final int length() {
        return values.length;
    }

    public final int get(int index) {
        return values[index];
    }

    public final void set(int index, int value) {
        values[index] = value;
    }

    public final void lazySet(int index, int value) {
        values[index] = value;
    }

    public final int getAndSet(int index, int value) {
        // No thread switch.
        int old = values[index];
        values[index] = value;
        return old;
    }

    public final boolean compareAndSet(int index, int expected, int value) {
        // No thread switch.
        if (values[index] != expected) {
            return false;
        }
        values[index] = value;
        return true;
    }

    public final int getAndIncrement(int index) {
        return values[index]++; // No thread switch.
    }

    public final int getAndDecrement(int index) {
        return values[index]--; // No thread switch.
    }

    public final int incrementAndGet(int index) {
        return ++values[index]; // No thread switch.
    }

    public final int decrementAndGet(int index) {
        return --values[index]; // No thread switch.
    }

    public final int getAndAdd(int index, int delta) {
        return (values[index] += delta) - delta; // No thread switch.
    }

    public final int addAndGet(int index, int delta) {
        return values[index] += delta; // No thread switch.
    }

    public String toString() {
        return Arrays.toString(values);
    }

    public final int compareAndExchange(int index, int expected, int value) {
        // No thread switch.
        int old = values[index];
        if (old == expected) {
            values[index] = value;
        }
        return old;
    }

    public final int getAndUpdate(int index, IntUnaryOperator function) {
        return update(index, function, false);
    }

    public final int updateAndGet(int index, IntUnaryOperator function) {
        return update(index, function, true);
    }

    public final int getAndAccumulate(int index, int operand, IntBinaryOperator function) {
        return update(index, old -> function.applyAsInt(old, operand), false);
    }

    public final int accumulateAndGet(int index, int operand, IntBinaryOperator function) {
        return update(index, old -> function.applyAsInt(old, operand), true);
    }

    private int update(int index, IntUnaryOperator function, boolean returnNew) {
        for (;;) {
            int old = get(index);
            int updated = function.applyAsInt(old);
            if (compareAndSet(index, old, updated)) {
                return returnNew ? updated : old;
            }
        }
    }

    // Threads share one processor, so every order of memory is the same.

    public final int getPlain(int index) {
        return get(index);
    }

    public final int getOpaque(int index) {
        return get(index);
    }

    public final int getAcquire(int index) {
        return get(index);
    }

    public final void setPlain(int index, int value) {
        values[index] = value;
    }

    public final void setOpaque(int index, int value) {
        values[index] = value;
    }

    public final void setRelease(int index, int value) {
        values[index] = value;
    }

    public final int compareAndExchangeAcquire(int index, int expected, int value) {
        return compareAndExchange(index, expected, value);
    }

    public final int compareAndExchangeRelease(int index, int expected, int value) {
        return compareAndExchange(index, expected, value);
    }

    public final boolean weakCompareAndSet(int index, int expected, int value) {
        return compareAndSet(index, expected, value);
    }

    public final boolean weakCompareAndSetPlain(int index, int expected, int value) {
        return compareAndSet(index, expected, value);
    }

    public final boolean weakCompareAndSetVolatile(int index, int expected, int value) {
        return compareAndSet(index, expected, value);
    }

    public final boolean weakCompareAndSetAcquire(int index, int expected, int value) {
        return compareAndSet(index, expected, value);
    }

    public final boolean weakCompareAndSetRelease(int index, int expected, int value) {
        return compareAndSet(index, expected, value);
    }
}
