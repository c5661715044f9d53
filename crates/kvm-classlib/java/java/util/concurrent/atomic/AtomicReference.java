package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/**
 * A reference that threads update atomically.
 *
 * <p>Threads switch only at calls, allocations and backward branches, so code that has none needs no lock.
 */
public class AtomicReference<V> implements Serializable {
    private volatile V value;

    public AtomicReference() {}

    public AtomicReference(V value) {
        this.value = value;
    }

    public final V get() {
        return value;
    }

    public final void set(V value) {
        this.value = value;
    }

    public final void lazySet(V value) {
        this.value = value;
    }

    public final V getAndSet(V value) {
        // No thread switch.
        V old = this.value;
        this.value = value;
        return old;
    }

    public final boolean compareAndSet(V expected, V value) {
        // No thread switch.
        if (this.value != expected) {
            return false;
        }
        this.value = value;
        return true;
    }

    public final boolean weakCompareAndSet(V expected, V value) {
        return compareAndSet(expected, value);
    }

    public final V compareAndExchange(V expected, V value) {
        // No thread switch.
        V old = this.value;
        if (old == expected) {
            this.value = value;
        }
        return old;
    }

    public final V getAndUpdate(UnaryOperator<V> function) {
        return update(function, false);
    }

    public final V updateAndGet(UnaryOperator<V> function) {
        return update(function, true);
    }

    public final V getAndAccumulate(V operand, BinaryOperator<V> function) {
        return update(old -> function.apply(old, operand), false);
    }

    public final V accumulateAndGet(V operand, BinaryOperator<V> function) {
        return update(old -> function.apply(old, operand), true);
    }

    private V update(UnaryOperator<V> function, boolean returnNew) {
        for (;;) {
            V old = value;
            V updated = function.apply(old);
            if (compareAndSet(old, updated)) {
                return returnNew ? updated : old;
            }
        }
    }

    public String toString() {
        return String.valueOf(value);
    }

    // Threads share one processor, so every order of memory is the same.

    public final V getPlain() {
        return value;
    }

    public final V getOpaque() {
        return value;
    }

    public final V getAcquire() {
        return value;
    }

    public final void setPlain(V value) {
        this.value = value;
    }

    public final void setOpaque(V value) {
        this.value = value;
    }

    public final void setRelease(V value) {
        this.value = value;
    }

    public final V compareAndExchangeAcquire(V expected, V value) {
        return compareAndExchange(expected, value);
    }

    public final V compareAndExchangeRelease(V expected, V value) {
        return compareAndExchange(expected, value);
    }

    public final boolean weakCompareAndSetPlain(V expected, V value) {
        return compareAndSet(expected, value);
    }

    public final boolean weakCompareAndSetVolatile(V expected, V value) {
        return compareAndSet(expected, value);
    }

    public final boolean weakCompareAndSetAcquire(V expected, V value) {
        return compareAndSet(expected, value);
    }

    public final boolean weakCompareAndSetRelease(V expected, V value) {
        return compareAndSet(expected, value);
    }
}
