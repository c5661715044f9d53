package java.util.concurrent.atomic;

import java.io.Serializable;

/**
 * A boolean that threads update atomically.
 *
 * <p>Threads switch only at calls, allocations and backward branches, so code that has none needs no lock.
 */
public class AtomicBoolean implements Serializable {
    private volatile boolean value;

    public AtomicBoolean() {}

    public AtomicBoolean(boolean value) {
        this.value = value;
    }

    public final boolean get() {
        return value;
    }

    public final void set(boolean value) {
        this.value = value;
    }

    public final void lazySet(boolean value) {
        this.value = value;
    }

    public final boolean getAndSet(boolean value) {
        // No thread switch.
        boolean old = this.value;
        this.value = value;
        return old;
    }

    public final boolean compareAndSet(boolean expected, boolean value) {
        // No thread switch.
        if (this.value != expected) {
            return false;
        }
        this.value = value;
        return true;
    }

    public boolean weakCompareAndSet(boolean expected, boolean value) {
        return compareAndSet(expected, value);
    }

    public final boolean compareAndExchange(boolean expected, boolean value) {
        // No thread switch.
        boolean old = this.value;
        if (old == expected) {
            this.value = value;
        }
        return old;
    }

    public String toString() {
        return String.valueOf(value);
    }

    // Threads share one processor, so every order of memory is the same.

    public final boolean getPlain() {
        return value;
    }

    public final boolean getOpaque() {
        return value;
    }

    public final boolean getAcquire() {
        return value;
    }

    public final void setPlain(boolean value) {
        this.value = value;
    }

    public final void setOpaque(boolean value) {
        this.value = value;
    }

    public final void setRelease(boolean value) {
        this.value = value;
    }

    public final boolean compareAndExchangeAcquire(boolean expected, boolean value) {
        return compareAndExchange(expected, value);
    }

    public final boolean compareAndExchangeRelease(boolean expected, boolean value) {
        return compareAndExchange(expected, value);
    }

    public boolean weakCompareAndSetPlain(boolean expected, boolean value) {
        return compareAndSet(expected, value);
    }

    public final boolean weakCompareAndSetVolatile(boolean expected, boolean value) {
        return compareAndSet(expected, value);
    }

    public final boolean weakCompareAndSetAcquire(boolean expected, boolean value) {
        return compareAndSet(expected, value);
    }

    public final boolean weakCompareAndSetRelease(boolean expected, boolean value) {
        return compareAndSet(expected, value);
    }
}
