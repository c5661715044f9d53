package java.util.stream;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

/** A collector made of its parts. A null finisher means that the container is the result. */
@SuppressWarnings("unchecked")
final class Recipe<T, A, R> implements Collector<T, A, R> {
    // Characteristics as bits by ordinal, so that collecting initialises no enum and builds no set.
    static final int CONCURRENT = 1;
    static final int UNORDERED = 2;
    private static final int IDENTITY_FINISH = 4;

    private final Supplier<A> supplier;
    private final BiConsumer<A, T> accumulator;
    private final BinaryOperator<A> combiner;
    private final Function<A, R> finisher;
    private int traits;

    Recipe(Supplier<A> supplier, BiConsumer<A, T> accumulator, BinaryOperator<A> combiner, Function<A, R> finisher) {
        this.supplier = supplier;
        this.accumulator = accumulator;
        this.combiner = combiner;
        this.finisher = finisher;
        traits = finisher == null ? IDENTITY_FINISH : 0;
    }

    static <T, A, R> Recipe<T, A, R> checked(Supplier<A> supplier, BiConsumer<A, T> accumulator,
            BinaryOperator<A> combiner, Function<A, R> finisher, Characteristics[] traits) {
        Recipe<T, A, R> recipe = new Recipe<>(Objects.requireNonNull(supplier), Objects.requireNonNull(accumulator),
                Objects.requireNonNull(combiner), finisher);
        for (Characteristics trait : traits) {
            recipe.traits |= 1 << trait.ordinal();
        }
        return recipe;
    }

    private static int traitsOf(Collector<?, ?, ?> collector) {
        if (collector instanceof Recipe) {
            return ((Recipe<?, ?, ?>) collector).traits;
        }
        int traits = 0;
        for (Characteristics trait : collector.characteristics()) {
            traits |= 1 << trait.ordinal();
        }
        return traits;
    }

    /** The finisher of any collector, or null if it declares that none is needed. */
    static <A, R> Function<A, R> finisherOf(Collector<?, A, R> collector) {
        return (traitsOf(collector) & IDENTITY_FINISH) != 0 ? null : collector.finisher();
    }

    Recipe<T, A, R> with(int gained) {
        traits |= gained;
        return this;
    }

    /** Takes on what another collector allows of order and threads. */
    Recipe<T, A, R> like(Collector<?, ?, ?> other) {
        return with(traitsOf(other) & ~IDENTITY_FINISH);
    }

    public Supplier<A> supplier() {
        return supplier;
    }

    public BiConsumer<A, T> accumulator() {
        return accumulator;
    }

    public BinaryOperator<A> combiner() {
        return combiner;
    }

    public Function<A, R> finisher() {
        return finisher != null ? finisher : container -> (R) container;
    }

    public Set<Characteristics> characteristics() {
        Set<Characteristics> set = new LinkedHashSet<>();
        for (Characteristics trait : Characteristics.values()) {
            if ((traits & 1 << trait.ordinal()) != 0) {
                set.add(trait);
            }
        }
        return Collections.unmodifiableSet(set);
    }
}
