package java.util.concurrent;

import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The loops of a {@link ConcurrentHashMap}'s bulk operations. A transformer drops an element by giving null. */
final class Bulk {
    private Bulk() {}

    static <T, U> void forEach(Iterable<T> source, Function<? super T, ? extends U> transformer,
            Consumer<? super U> action) {
        Objects.requireNonNull(transformer);
        Objects.requireNonNull(action);
        for (T element : source) {
            U transformed = transformer.apply(element);
            if (transformed != null) {
                action.accept(transformed);
            }
        }
    }

    static <T, U> U search(Iterable<T> source, Function<? super T, ? extends U> searcher) {
        Objects.requireNonNull(searcher);
        for (T element : source) {
            U found = searcher.apply(element);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    static <T, U> U reduce(Iterable<T> source, Function<? super T, ? extends U> transformer,
            BiFunction<? super U, ? super U, ? extends U> reducer) {
        Objects.requireNonNull(transformer);
        Objects.requireNonNull(reducer);
        U result = null;
        for (T element : source) {
            U transformed = transformer.apply(element);
            if (transformed != null) {
                result = result == null ? transformed : reducer.apply(result, transformed);
            }
        }
        return result;
    }

    static <T> double toDouble(Iterable<T> source, ToDoubleFunction<? super T> transformer, double basis,
            DoubleBinaryOperator reducer) {
        Objects.requireNonNull(transformer);
        Objects.requireNonNull(reducer);
        double result = basis;
        for (T element : source) {
            result = reducer.applyAsDouble(result, transformer.applyAsDouble(element));
        }
        return result;
    }

    static <T> long toLong(Iterable<T> source, ToLongFunction<? super T> transformer, long basis,
            LongBinaryOperator reducer) {
        Objects.requireNonNull(transformer);
        Objects.requireNonNull(reducer);
        long result = basis;
        for (T element : source) {
            result = reducer.applyAsLong(result, transformer.applyAsLong(element));
        }
        return result;
    }

    static <T> int toInt(Iterable<T> source, ToIntFunction<? super T> transformer, int basis,
            IntBinaryOperator reducer) {
        Objects.requireNonNull(transformer);
        Objects.requireNonNull(reducer);
        int result = basis;
        for (T element : source) {
            result = reducer.applyAsInt(result, transformer.applyAsInt(element));
        }
        return result;
    }
}
