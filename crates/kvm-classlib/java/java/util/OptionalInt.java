package java.util;

import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** An int that may be absent. */
public final class OptionalInt {
    private static final OptionalInt EMPTY = new OptionalInt(0);
    private final int value;

    private OptionalInt(int value) {
        this.value = value;
    }

    public static OptionalInt empty() {
        return EMPTY;
    }

    public static OptionalInt of(int value) {
        return new OptionalInt(value);
    }

    public boolean isPresent() {
        return this != EMPTY;
    }

    public boolean isEmpty() {
        return this == EMPTY;
    }

    public int getAsInt() {
        if (this == EMPTY) {
            throw Optional.absent();
        }
        return value;
    }

    public int orElse(int other) {
        return this != EMPTY ? value : other;
    }

    public int orElseGet(IntSupplier other) {
        return this != EMPTY ? value : other.getAsInt();
    }

    public int orElseThrow() {
        return getAsInt();
    }

    public <X extends Throwable> int orElseThrow(Supplier<? extends X> failure) throws X {
        if (this == EMPTY) {
            throw failure.get();
        }
        return value;
    }

    public void ifPresent(IntConsumer action) {
        if (this != EMPTY) {
            action.accept(value);
        }
    }

    public void ifPresentOrElse(IntConsumer action, Runnable otherwise) {
        if (this != EMPTY) {
            action.accept(value);
        } else {
            otherwise.run();
        }
    }

    public IntStream stream() {
        return this != EMPTY ? IntStream.of(value) : IntStream.empty();
    }

    public boolean equals(Object other) {
        return other instanceof OptionalInt && (this == EMPTY) == (other == EMPTY)
                && Integer.compare(value, ((OptionalInt) other).value) == 0;
    }

    public int hashCode() {
        return Integer.hashCode(value);
    }

    public String toString() {
        return this != EMPTY ? "OptionalInt[" + value + "]" : "OptionalInt.empty";
    }
}
