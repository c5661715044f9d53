package java.util;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** The source of a stream: visits elements, and may hand some of them to another spliterator. */
public interface Spliterator<T> {
    int DISTINCT = 0x1;
    int SORTED = 0x4;
    int ORDERED = 0x10;
    int SIZED = 0x40;
    int NONNULL = 0x100;
    int IMMUTABLE = 0x400;
    int CONCURRENT = 0x1000;
    int SUBSIZED = 0x4000;

    boolean tryAdvance(Consumer<? super T> action);

    Spliterator<T> trySplit();

    long estimateSize();

    int characteristics();

    default void forEachRemaining(Consumer<? super T> action) {
        boolean more = true;
        while (more) {
            more = tryAdvance(action);
        }
    }

    default long getExactSizeIfKnown() {
        return hasCharacteristics(SIZED) ? estimateSize() : -1;
    }

    default boolean hasCharacteristics(int wanted) {
        return (characteristics() & wanted) == wanted;
    }

    default Comparator<? super T> getComparator() {
        throw new IllegalStateException();
    }

    /** A spliterator that can deliver its values without boxing them. */
    interface OfPrimitive<T, C, S extends OfPrimitive<T, C, S>> extends Spliterator<T> {
        S trySplit();

        boolean tryAdvance(C action);

        default void forEachRemaining(C action) {
            boolean more = true;
            while (more) {
                more = tryAdvance(action);
            }
        }
    }

    /** A spliterator of int values. */
    interface OfInt extends OfPrimitive<Integer, IntConsumer, OfInt> {
        OfInt trySplit();

        boolean tryAdvance(IntConsumer action);

        default void forEachRemaining(IntConsumer action) {
            OfPrimitive.super.forEachRemaining(action);
        }

        default boolean tryAdvance(Consumer<? super Integer> action) {
            return tryAdvance(action instanceof IntConsumer ? (IntConsumer) action : (IntConsumer) action::accept);
        }

        default void forEachRemaining(Consumer<? super Integer> action) {
            forEachRemaining(action instanceof IntConsumer ? (IntConsumer) action : (IntConsumer) action::accept);
        }
    }

    /** A spliterator of long values. */
    interface OfLong extends OfPrimitive<Long, LongConsumer, OfLong> {
        OfLong trySplit();

        boolean tryAdvance(LongConsumer action);

        default void forEachRemaining(LongConsumer action) {
            OfPrimitive.super.forEachRemaining(action);
        }

        default boolean tryAdvance(Consumer<? super Long> action) {
            return tryAdvance(action instanceof LongConsumer ? (LongConsumer) action : (LongConsumer) action::accept);
        }

        default void forEachRemaining(Consumer<? super Long> action) {
            forEachRemaining(action instanceof LongConsumer ? (LongConsumer) action : (LongConsumer) action::accept);
        }
    }

    /** A spliterator of double values. */
    interface OfDouble extends OfPrimitive<Double, DoubleConsumer, OfDouble> {
        OfDouble trySplit();

        boolean tryAdvance(DoubleConsumer action);

        default void forEachRemaining(DoubleConsumer action) {
            OfPrimitive.super.forEachRemaining(action);
        }

        default boolean tryAdvance(Consumer<? super Double> action) {
            return tryAdvance(action instanceof DoubleConsumer ? (DoubleConsumer) action : (DoubleConsumer) action::accept);
        }

        default void forEachRemaining(Consumer<? super Double> action) {
            forEachRemaining(action instanceof DoubleConsumer ? (DoubleConsumer) action : (DoubleConsumer) action::accept);
        }
    }
}
