package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/**
 * A long that threads update atomically.
 *
 * <p>Threads switch only at calls, allocations and backward branches, so code that has none needs no lock.
 */
public class AtomicLong extends Number implements Serializable {
    private volatile long value;

    public AtomicLong() {}

    public AtomicLong(long value) {
        this.value = value;
    }

    public final long get() {
        return value;
    }

    public final void set(long value) {
        this.value = value;
    }

    public final void lazySet(long value) {
        this.value = value;
    }

    public final long getAndSet(long value) {
        // No thread switch.
        long old = this.value;
        this.value = value;
        return old;
    }

    public final boolean compareAndSet(long expected, long value) {
        // No thread switch.
        if (this.value != expected) {
            return false;
        }
        this.value = value;
        return true;
    }

    public final boolean weakCompareAndSet(long expected, long value) {
        return compareAndSet(expected, value);
    }

    public final long compareAndExchange(long expected, long value) {
        // No thread switch.
        long old = this.value;
        if (old == expected) {
            this.value = value;
        }
        return old;
    }

    public final long getAndIncrement() {
        return value++; // No thread switch.
    }

    public final long getAndDecrement() {
        return value--; // No thread switch.
    }

    public final long incrementAndGet() {
        return ++value; // No thread switch.
    }

    public final long decrementAndGet() {
        return --value; // No thread switch.
    }

    public final long getAndAdd(long delta) {
        return (value += delta) - delta; // No thread switch.
    }

    public final long addAndGet(long delta) {
        return value += delta; // No thread switch.
    }

    public final long getAndUpdate(LongUnaryOperator function) {
        return update(function, false);
    }

    public final long updateAndGet(LongUnaryOperator function) {
        return update(function, true);
    }

    public final long getAndAccumulate(long operand, LongBinaryOperator function) {
        return update(old -> function.applyAsLong(old, operand), false);
    }

    public final long accumulateAndGet(long operand, LongBinaryOperator function) {
        return update(old -> function.applyAsLong(old, operand), true);
    }

    private long update(LongUnaryOperator function, boolean returnNew) {
        for (;;) {
            long old = value;
            long updated = function.applyAsLong(old);
            if (compareAndSet(old, updated)) {
                return returnNew ? updated : old;
            }
        }
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return String.valueOf(value);
    }

    // Threads share one processor, so every order of memory is the same.

    public final long getPlain() {
        return value;
    }

    public final long getOpaque() {
        return value;
    }

    public final long getAcquire() {
        return value;
    }

    public final void setPlain(long value) {
        this.value = value;
    }

    public final void setOpaque(long value) {
        this.value = value;
    }

    public final void setRelease(long value) {
        this.value = value;
    }

    public final long compareAndExchangeAcquire(long expected, long value) {
        return compareAndExchange(expected, value);
    }

    public final long compareAndExchangeRelease(long expected, long value) {
        return compareAndExchange(expected, value);
    }

    public final boolean weakCompareAndSetPlain(long expected, long value) {
        return compareAndSet(expected, value);
    }

    public final boolean weakCompareAndSetVolatile(long expected, long value) {
        return compareAndSet(expected, value);
    }

    public final boolean weakCompareAndSetAcquire(long expected, long value) {
        return compareAndSet(expected, value);
    }

    public final boolean weakCompareAndSetRelease(long expected, long value) {
        return compareAndSet(expected, value);
    }
}
