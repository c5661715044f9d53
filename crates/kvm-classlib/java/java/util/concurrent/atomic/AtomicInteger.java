package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/**
 * An int that threads update atomically.
 *
 * <p>Threads switch only at calls, allocations and backward branches, so code that has none needs no lock.
 */
public class AtomicInteger extends Number implements Serializable {
    private volatile int value;

    public AtomicInteger() {}

    public AtomicInteger(int value) {
        this.value = value;
    }

    public final int get() {
        return value;
    }

    public final void set(int value) {
        this.value = value;
    }

    public final void lazySet(int value) {
        this.value = value;
    }

    public final int getAndSet(int value) {
        // No thread switch.
        int old = this.value;
        this.value = value;
        return old;
    }

    public final boolean compareAndSet(int expected, int value) {
        // No thread switch.
        if (this.value != expected) {
            return false;
        }
        this.value = value;
        return true;
    }

    public final boolean weakCompareAndSet(int expected, int value) {
        return compareAndSet(expected, value);
    }

    public final int compareAndExchange(int expected, int value) {
        // No thread switch.
        int old = this.value;
        if (old == expected) {
            this.value = value;
        }
        return old;
    }

    public final int getAndIncrement() {
        return value++; // No thread switch.
    }

    public final int getAndDecrement() {
        return value--; // No thread switch.
    }

    public final int incrementAndGet() {
        return ++value; // No thread switch.
    }

    public final int decrementAndGet() {
        return --value; // No thread switch.
    }

    public final int getAndAdd(int delta) {
        return (value += delta) - delta; // No thread switch.
    }

    public final int addAndGet(int delta) {
        return value += delta; // No thread switch.
    }

    public final int getAndUpdate(IntUnaryOperator function) {
        return update(function, false);
    }

    public final int updateAndGet(IntUnaryOperator function) {
        return update(function, true);
    }

    public final int getAndAccumulate(int operand, IntBinaryOperator function) {
        return update(old -> function.applyAsInt(old, operand), false);
    }

    public final int accumulateAndGet(int operand, IntBinaryOperator function) {
        return update(old -> function.applyAsInt(old, operand), true);
    }

    private int update(IntUnaryOperator function, boolean returnNew) {
        for (;;) {
            int old = value;
            int updated = function.applyAsInt(old);
            if (compareAndSet(old, updated)) {
                return returnNew ? updated : old;
            }
        }
    }

    public int intValue() {
        return value;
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

    public final int getPlain() {
        return value;
    }

    public final int getOpaque() {
        return value;
    }

    public final int getAcquire() {
        return value;
    }

    public final void setPlain(int value) {
        this.value = value;
    }

    public final void setOpaque(int value) {
        this.value = value;
    }

    public final void setRelease(int value) {
        this.value = value;
    }

    public final int compareAndExchangeAcquire(int expected, int value) {
        return compareAndExchange(expected, value);
    }

    public final int compareAndExchangeRelease(int expected, int value) {
        return compareAndExchange(expected, value);
    }

    public final boolean weakCompareAndSetPlain(int expected, int value) {
        return compareAndSet(expected, value);
    }

    public final boolean weakCompareAndSetVolatile(int expected, int value) {
        return compareAndSet(expected, value);
    }

    public final boolean weakCompareAndSetAcquire(int expected, int value) {
        return compareAndSet(expected, value);
    }

    public final boolean weakCompareAndSetRelease(int expected, int value) {
        return compareAndSet(expected, value);
    }
}
