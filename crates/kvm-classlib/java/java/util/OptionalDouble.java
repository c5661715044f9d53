package java.util;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** A double that may be absent. */
public final class OptionalDouble {
    private static final OptionalDouble EMPTY = new OptionalDouble(0);
    private final double value;

    private OptionalDouble(double value) {
        this.value = value;
    }

    public static OptionalDouble empty() {
        return EMPTY;
    }

    public static OptionalDouble of(double value) {
        return new OptionalDouble(value);
    }

    public boolean isPresent() {
        return this != EMPTY;
    }

    public boolean isEmpty() {
        return this == EMPTY;
    }

    public double getAsDouble() {
        if (this == EMPTY) {
            throw Optional.absent();
        }
        return value;
    }

    public double orElse(double other) {
        return this != EMPTY ? value : other;
    }

    public double orElseGet(DoubleSupplier other) {
        return this != EMPTY ? value : other.getAsDouble();
    }

    public double orElseThrow() {
        return getAsDouble();
    }

    public <X extends Throwable> double orElseThrow(Supplier<? extends X> failure) throws X {
        if (this == EMPTY) {
            throw failure.get();
        }
        return value;
    }

    public void ifPresent(DoubleConsumer action) {
        if (this != EMPTY) {
            action.accept(value);
        }
    }

    public void ifPresentOrElse(DoubleConsumer action, Runnable otherwise) {
        if (this != EMPTY) {
            action.accept(value);
        } else {
            otherwise.run();
        }
    }

    public DoubleStream stream() {
        return this != EMPTY ? DoubleStream.of(value) : DoubleStream.empty();
    }

    public boolean equals(Object other) {
        return other instanceof OptionalDouble && (this == EMPTY) == (other == EMPTY)
                && Double.compare(value, ((OptionalDouble) other).value) == 0;
    }

    public int hashCode() {
        return Double.hashCode(value);
    }

    public String toString() {
        return this != EMPTY ? "OptionalDouble[" + value + "]" : "OptionalDouble.empty";
    }
}
