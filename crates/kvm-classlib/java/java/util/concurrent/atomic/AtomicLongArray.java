package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** An array of longs that threads update atomically. {@link AtomicInteger} says why it needs no lock. */
public class AtomicLongArray implements Serializable {
    private final long[] values;

    public AtomicLongArray(int length) {
        values = new long[length];
    }

    public AtomicLongArray(long[] values) {
        this.values = values.clone();
    }

    public final int length() {
        return values.length;
    }

    public final long get(int index) {
        return values[index];
    }

    public final void set(int index, long value) {
        values[index] = value;
    }

    public final void lazySet(int index, long value) {
        values[index] = value;
    }

    public final long getAndSet(int index, long value) {
        // No thread switch.
        long old = values[index];
        values[index] = value;
        return old;
    }

    public final boolean compareAndSet(int index, long expected, long value) {
        // No thread switch.
        if (values[index] != expected) {
            return false;
        }
        values[index] = value;
        return true;
    }

    public final long getAndIncrement(int index) {
        return values[index]++; // No thread switch.
    }

    public final long getAndDecrement(int index) {
        return values[index]--; // No thread switch.
    }

    public final long incrementAndGet(int index) {
        return ++values[index]; // No thread switch.
    }

    public final long decrementAndGet(int index) {
        return --values[index]; // No thread switch.
    }

    public final long getAndAdd(int index, long delta) {
        return (values[index] += delta) - delta; // No thread switch.
    }

    public long addAndGet(int index, long delta) {
        return values[index] += delta; // No thread switch.
    }

    public String toString() {
        return Arrays.toString(values);
    }

    public final long compareAndExchange(int index, long expected, long value) {
        // No thread switch.
        long old = values[index];
        if (old == expected) {
            values[index] = value;
        }
        return old;
    }

    public final long getAndUpdate(int index, LongUnaryOperator function) {
        return update(index, function, false);
    }

    public final long updateAndGet(int index, LongUnaryOperator function) {
        return update(index, function, true);
    }

    public final long getAndAccumulate(int index, long operand, LongBinaryOperator function) {
        return update(index, old -> function.applyAsLong(old, operand), false);
    }

    public final long accumulateAndGet(int index, long operand, LongBinaryOperator function) {
        return update(index, old -> function.applyAsLong(old, operand), true);
    }

    private long update(int index, LongUnaryOperator function, boolean returnNew) {
        for (;;) {
            long old = get(index);
            long updated = function.applyAsLong(old);
            if (compareAndSet(index, old, updated)) {
                return returnNew ? updated : old;
            }
        }
    }

    // Threads share one processor, so every order of memory is the same.

    public final long getPlain(int index) {
        return get(index);
    }

    public final long getOpaque(int index) {
        return get(index);
    }

    public final long getAcquire(int index) {
        return get(index);
    }

    public final void setPlain(int index, long value) {
        values[index] = value;
    }

    public final void setOpaque(int index, long value) {
        values[index] = value;
    }

    public final void setRelease(int index, long value) {
        values[index] = value;
    }

    public final long compareAndExchangeAcquire(int index, long expected, long value) {
        return compareAndExchange(index, expected, value);
    }

    public final long compareAndExchangeRelease(int index, long expected, long value) {
        return compareAndExchange(index, expected, value);
    }

    public final boolean weakCompareAndSet(int index, long expected, long value) {
        return compareAndSet(index, expected, value);
    }

    public final boolean weakCompareAndSetPlain(int index, long expected, long value) {
        return compareAndSet(index, expected, value);
    }

    public final boolean weakCompareAndSetVolatile(int index, long expected, long value) {
        return compareAndSet(index, expected, value);
    }

    public final boolean weakCompareAndSetAcquire(int index, long expected, long value) {
        return compareAndSet(index, expected, value);
    }

    public final boolean weakCompareAndSetRelease(int index, long expected, long value) {
        return compareAndSet(index, expected, value);
    }
}
