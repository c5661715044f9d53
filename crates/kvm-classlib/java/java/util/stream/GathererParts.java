package java.util.stream;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;

/** A gatherer made of four functions. */
final class GathererParts<T, A, R> implements Gatherer<T, A, R> {
    static final Supplier<?> NO_STATE = () -> null;
    static final BiConsumer<?, ?> NO_FINISHER = (state, downstream) -> {};
    static final BinaryOperator<?> NO_COMBINER = (left, right) -> {
        throw new UnsupportedOperationException("This combiner cannot be used!");
    };

    private final Supplier<A> initializer;
    private final Integrator<A, T, R> integrator;
    private final BinaryOperator<A> combiner;
    private final BiConsumer<A, Downstream<? super R>> finisher;

    GathererParts(Supplier<A> initializer, Integrator<A, T, R> integrator, BinaryOperator<A> combiner,
            BiConsumer<A, Downstream<? super R>> finisher) {
        this.initializer = Objects.requireNonNull(initializer, "initializer");
        this.integrator = Objects.requireNonNull(integrator, "integrator");
        this.combiner = Objects.requireNonNull(combiner, "combiner");
        this.finisher = Objects.requireNonNull(finisher, "finisher");
    }

    public Supplier<A> initializer() {
        return initializer;
    }

    public Integrator<A, T, R> integrator() {
        return integrator;
    }

    public BinaryOperator<A> combiner() {
        return combiner;
    }

    public BiConsumer<A, Downstream<? super R>> finisher() {
        return finisher;
    }

    static <T, A, M, B, R> Gatherer<T, ?, R> chain(
            Gatherer<T, A, M> first, Gatherer<? super M, B, ? extends R> second) {
        class Chain implements Downstream<M> {
            final Integrator<A, T, M> firstStep = first.integrator();
            final Integrator<B, ? super M, ? extends R> secondStep = second.integrator();
            A firstState = first.initializer().get();
            B secondState = second.initializer().get();
            Downstream<? super R> downstream;
            boolean hasStopped;

            public boolean push(M element) {
                hasStopped = hasStopped || !secondStep.integrate(secondState, element, downstream);
                return !hasStopped;
            }

            public boolean isRejecting() {
                return hasStopped || downstream.isRejecting();
            }

            boolean integrate(T element, Downstream<? super R> results) {
                downstream = results;
                return firstStep.integrate(firstState, element, this) && !hasStopped;
            }

            Chain combine(Chain right) {
                firstState = first.combiner().apply(firstState, right.firstState);
                secondState = second.combiner().apply(secondState, right.secondState);
                return this;
            }

            void finish(Downstream<? super R> results) {
                downstream = results;
                first.finisher().accept(firstState, this);
                second.finisher().accept(secondState, results);
            }
        }
        boolean isSequential = first.combiner() == NO_COMBINER || second.combiner() == NO_COMBINER;
        return new GathererParts<T, Chain, R>(() -> new Chain(), Chain::integrate,
                isSequential ? Gatherer.defaultCombiner() : Chain::combine, Chain::finish);
    }
}
