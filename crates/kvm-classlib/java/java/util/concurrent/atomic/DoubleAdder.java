package java.util.concurrent.atomic;

import java.io.Serializable;

/** A sum that threads add to. They take turns on one processor, so a single cell serves them all. */
public class DoubleAdder extends Number implements Serializable {
    private volatile double value;

    public DoubleAdder() {}

    public void add(double amount) {
        value += amount; // No thread switch.
    }

    public double sum() {
        return value;
    }

    public void reset() {
        value = 0;
    }

    public double sumThenReset() {
        // No thread switch.
        double sum = value;
        value = 0;
        return sum;
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return (long) value;
    }

    public float floatValue() {
        return (float) value;
    }

    public double doubleValue() {
        return value;
    }

    @Override
    public String toString() {
        return String.valueOf(value);
    }
}
