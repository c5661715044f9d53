package java.util.stream;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;

/** An intermediate operation of a program's own, which may keep state, give any number of results, and stop early. */
public interface Gatherer<T, A, R> {
    default Supplier<A> initializer() {
        return defaultInitializer();
    }

    Integrator<A, T, R> integrator();

    default BinaryOperator<A> combiner() {
        return defaultCombiner();
    }

    default BiConsumer<A, Downstream<? super R>> finisher() {
        return defaultFinisher();
    }

    default <RR> Gatherer<T, ?, RR> andThen(Gatherer<? super R, ?, ? extends RR> next) {
        return GathererParts.chain(this, Objects.requireNonNull(next));
    }

    @SuppressWarnings("unchecked")
    static <A> Supplier<A> defaultInitializer() {
        return (Supplier<A>) GathererParts.NO_STATE;
    }

    @SuppressWarnings("unchecked")
    static <A> BinaryOperator<A> defaultCombiner() {
        return (BinaryOperator<A>) GathererParts.NO_COMBINER;
    }

    @SuppressWarnings("unchecked")
    static <A, R> BiConsumer<A, Downstream<? super R>> defaultFinisher() {
        return (BiConsumer<A, Downstream<? super R>>) GathererParts.NO_FINISHER;
    }

    static <T, R> Gatherer<T, Void, R> ofSequential(Integrator<Void, T, R> integrator) {
        return ofSequential(integrator, Gatherer.<Void, R>defaultFinisher());
    }

    static <T, R> Gatherer<T, Void, R> ofSequential(
            Integrator<Void, T, R> integrator, BiConsumer<Void, Downstream<? super R>> finisher) {
        return of(defaultInitializer(), integrator, defaultCombiner(), finisher);
    }

    static <T, A, R> Gatherer<T, A, R> ofSequential(Supplier<A> initializer, Integrator<A, T, R> integrator) {
        return ofSequential(initializer, integrator, defaultFinisher());
    }

    static <T, A, R> Gatherer<T, A, R> ofSequential(
            Supplier<A> initializer, Integrator<A, T, R> integrator, BiConsumer<A, Downstream<? super R>> finisher) {
        return of(initializer, integrator, defaultCombiner(), finisher);
    }

    static <T, R> Gatherer<T, Void, R> of(Integrator<Void, T, R> integrator) {
        return of(integrator, defaultFinisher());
    }

    static <T, R> Gatherer<T, Void, R> of(
            Integrator<Void, T, R> integrator, BiConsumer<Void, Downstream<? super R>> finisher) {
        return of(defaultInitializer(), integrator, (left, right) -> null, finisher);
    }

    static <T, A, R> Gatherer<T, A, R> of(Supplier<A> initializer, Integrator<A, T, R> integrator,
            BinaryOperator<A> combiner, BiConsumer<A, Downstream<? super R>> finisher) {
        return new GathererParts<>(initializer, integrator, combiner, finisher);
    }

    /** Where results go. */
    @FunctionalInterface
    interface Downstream<T> {
        /** Gives whether more are wanted. */
        boolean push(T element);

        default boolean isRejecting() {
            return false;
        }
    }

    /** Takes one element, and gives whether more are wanted. */
    @FunctionalInterface
    interface Integrator<A, T, R> {
        boolean integrate(A state, T element, Downstream<? super R> downstream);

        static <A, T, R> Integrator<A, T, R> of(Integrator<A, T, R> integrator) {
            return integrator;
        }

        static <A, T, R> Greedy<A, T, R> ofGreedy(Greedy<A, T, R> integrator) {
            return integrator;
        }

        /** One that stops only when what is downstream does. */
        @FunctionalInterface
        interface Greedy<A, T, R> extends Integrator<A, T, R> {}
    }
}
