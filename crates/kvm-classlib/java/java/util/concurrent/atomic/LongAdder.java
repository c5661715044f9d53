package java.util.concurrent.atomic;

import java.io.Serializable;

/** A sum that threads add to. They take turns on one processor, so a single cell serves them all. */
public class LongAdder extends Number implements Serializable {
    private volatile long value;

    public LongAdder() {}

    public void add(long amount) {
        value += amount; // No thread switch.
    }

    public void increment() {
        add(1);
    }

    public void decrement() {
        add(-1);
    }

    public long sum() {
        return value;
    }

    public void reset() {
        value = 0;
    }

    public long sumThenReset() {
        // No thread switch.
        long sum = value;
        value = 0;
        return sum;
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

    @Override
    public String toString() {
        return String.valueOf(value);
    }
}
