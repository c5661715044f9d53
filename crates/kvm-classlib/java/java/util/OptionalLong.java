package java.util;

import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** A long that may be absent. */
public final class OptionalLong {
    private static final OptionalLong EMPTY = new OptionalLong(0);
    private final long value;

    private OptionalLong(long value) {
        this.value = value;
    }

    public static OptionalLong empty() {
        return EMPTY;
    }

    public static OptionalLong of(long value) {
        return new OptionalLong(value);
    }

    public boolean isPresent() {
        return this != EMPTY;
    }

    public boolean isEmpty() {
        return this == EMPTY;
    }

    public long getAsLong() {
        if (this == EMPTY) {
            throw Optional.absent();
        }
        return value;
    }

    public long orElse(long other) {
        return this != EMPTY ? value : other;
    }

    public long orElseGet(LongSupplier other) {
        return this != EMPTY ? value : other.getAsLong();
    }

    public long orElseThrow() {
        return getAsLong();
    }

    public <X extends Throwable> long orElseThrow(Supplier<? extends X> failure) throws X {
        if (this == EMPTY) {
            throw failure.get();
        }
        return value;
    }

    public void ifPresent(LongConsumer action) {
        if (this != EMPTY) {
            action.accept(value);
        }
    }

    public void ifPresentOrElse(LongConsumer action, Runnable otherwise) {
        if (this != EMPTY) {
            action.accept(value);
        } else {
            otherwise.run();
        }
    }

    public LongStream stream() {
        return this != EMPTY ? LongStream.of(value) : LongStream.empty();
    }

    public boolean equals(Object other) {
        return other instanceof OptionalLong && (this == EMPTY) == (other == EMPTY)
                && Long.compare(value, ((OptionalLong) other).value) == 0;
    }

    public int hashCode() {
        return Long.hashCode(value);
    }

    public String toString() {
        return this != EMPTY ? "OptionalLong[" + value + "]" : "OptionalLong.empty";
    }
}
