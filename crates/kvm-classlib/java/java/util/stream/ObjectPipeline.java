package java.util.stream;

import java.kvm.GatheredList;
import java.kvm.Sink;
import java.kvm.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The stream of objects. */
@SuppressWarnings("unchecked")
final class ObjectPipeline<T> extends Pipeline<T, Stream<T>> implements Stream<T> {
    ObjectPipeline(Pipeline<?, ?> previous, Source<?> source) {
        super(previous, source);
    }

    Stream<T> then(Source<?> stage) {
        return new ObjectPipeline<>(this, stage);
    }

    public Spliterator<T> spliterator() {
        return (Spliterator<T>) take();
    }

    public Iterator<T> iterator() {
        return Spliterators.iterator(spliterator());
    }

    public Stream<T> filter(Predicate<? super T> test) {
        return then(new Stage(take(test), Stage.FILTERS) {
            public boolean push(Object element) {
                return !test.test((T) element) || next.push(element);
            }
        });
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> mapper) {
        return new ObjectPipeline<R>(this, new Stage(take(mapper), Stage.MAPS) {
            public boolean push(Object element) {
                return next.push(mapper.apply((T) element));
            }
        });
    }

    public IntStream mapToInt(ToIntFunction<? super T> mapper) {
        return new IntPipeline(this, new Stage(take(mapper), Stage.MAPS) {
            public boolean push(Object element) {
                return next.push(mapper.applyAsInt((T) element));
            }
        });
    }

    public LongStream mapToLong(ToLongFunction<? super T> mapper) {
        return new LongPipeline(this, new Stage(take(mapper), Stage.MAPS) {
            public boolean push(Object element) {
                return next.push(mapper.applyAsLong((T) element));
            }
        });
    }

    public DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper) {
        return new DoublePipeline(this, new Stage(take(mapper), Stage.MAPS) {
            public boolean push(Object element) {
                return next.push(Double.doubleToRawLongBits(mapper.applyAsDouble((T) element)));
            }
        });
    }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper) {
        return new ObjectPipeline<R>(this, flatten(mapper));
    }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper) {
        return new IntPipeline(this, flatten(mapper));
    }

    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper) {
        return new LongPipeline(this, flatten(mapper));
    }

    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper) {
        return new DoublePipeline(this, flatten(mapper));
    }

    public <R> Stream<R> gather(Gatherer<? super T, ?, R> gatherer) {
        return new ObjectPipeline<R>(this, new Gather(take(gatherer), (Gatherer<Object, Object, Object>) gatherer));
    }

    public Stream<T> distinct() {
        return then(new Distinct(take(), false));
    }

    public Stream<T> sorted() {
        return then(Sorted.objects(take(), null));
    }

    public Stream<T> sorted(Comparator<? super T> order) {
        return then(Sorted.objects(take(order), (Comparator<Object>) order));
    }

    public Stream<T> peek(Consumer<? super T> action) {
        return then(new Stage(take(action), Stage.OBSERVES) {
            public boolean push(Object element) {
                action.accept((T) element);
                return next.push(element);
            }
        });
    }

    public Stream<T> takeWhile(Predicate<? super T> test) {
        return then(new While(take(test), true, until(test, false)));
    }

    public Stream<T> dropWhile(Predicate<? super T> test) {
        return then(new While(take(test), false, until(test, false)));
    }

    public void forEach(Consumer<? super T> action) {
        take(action).drain(new Sink() {
            public boolean push(Object element) {
                action.accept((T) element);
                return true;
            }
        });
    }

    public void forEachOrdered(Consumer<? super T> action) {
        forEach(action);
    }

    public boolean anyMatch(Predicate<? super T> test) {
        return !take(test).drain(until(test, true));
    }

    public boolean allMatch(Predicate<? super T> test) {
        return take(test).drain(until(test, false));
    }

    public boolean noneMatch(Predicate<? super T> test) {
        return !anyMatch(test);
    }

    public Optional<T> findFirst() {
        Fold<T> first = new Fold<>(null);
        take().drain(first);
        return first.toOptional();
    }

    public Optional<T> findAny() {
        return findFirst();
    }

    public Object[] toArray() {
        return new ObjectBuffer(take()).toArray();
    }

    @SuppressWarnings("unchecked")
    public List<T> toList() {
        return GatheredList.owning((T[]) toArray());
    }

    public <A> A[] toArray(IntFunction<A[]> generator) {
        return new ObjectBuffer(take(generator)).toArray(generator);
    }

    public T reduce(T identity, BinaryOperator<T> operator) {
        return reduce(identity, operator, operator);
    }

    public Optional<T> reduce(BinaryOperator<T> operator) {
        Fold<T> fold = new Fold<>(operator);
        take(operator).drain(fold);
        return fold.toOptional();
    }

    public <U> U reduce(U identity, BiFunction<U, ? super T, U> operator, BinaryOperator<U> combiner) {
        Objects.requireNonNull(combiner);
        Fold<U> fold = new Fold<>(operator);
        fold.push(identity);
        take(operator).drain(fold);
        return fold.result;
    }

    public <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner) {
        Objects.requireNonNull(combiner);
        return accumulate(supplier, accumulator);
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) {
        A container = accumulate(collector.supplier(), collector.accumulator());
        Function<A, R> finisher = Recipe.finisherOf(collector);
        return finisher == null ? (R) container : finisher.apply(container);
    }

    public Optional<T> min(Comparator<? super T> order) {
        return reduce(BinaryOperator.<T>minBy(order));
    }

    public Optional<T> max(Comparator<? super T> order) {
        return reduce(BinaryOperator.<T>maxBy(order));
    }

    /** A sink that stops at the first element for which the test gives this outcome. */
    private Sink until(Predicate<? super T> test, boolean outcome) {
        return new Sink() {
            public boolean push(Object element) {
                return test.test((T) element) != outcome;
            }
        };
    }

    private Flatten flatten(Function<? super T, ? extends BaseStream<?, ?>> mapper) {
        return new Flatten(take(mapper)) {
            public boolean push(Object element) {
                return enter(mapper.apply((T) element));
            }
        };
    }

    private <A> A accumulate(Supplier<A> supplier, BiConsumer<A, ? super T> accumulator) {
        Source<?> elements = take(accumulator);
        A container = supplier.get();
        elements.drain(new Sink() {
            public boolean push(Object element) {
                accumulator.accept(container, (T) element);
                return true;
            }
        });
        return container;
    }

    /** Starts from the first element and folds in the rest; without an operator, it stops there. */
    private static final class Fold<R> extends Sink {
        private final BiFunction<R, Object, R> operator;
        private boolean started;
        R result;

        Fold(BiFunction<R, ?, R> operator) {
            this.operator = (BiFunction<R, Object, R>) operator;
        }

        public boolean push(Object element) {
            if (started) {
                result = operator.apply(result, element);
                return true;
            }
            started = true;
            result = (R) element;
            return operator != null;
        }

        Optional<R> toOptional() {
            return started ? Optional.of(result) : Optional.empty();
        }
    }

    static final class Gathering<T> implements Stream.Builder<T> {
        private ArrayList<T> elements = new ArrayList<>();

        private ArrayList<T> unbuilt() {
            if (elements == null) {
                throw new IllegalStateException();
            }
            return elements;
        }

        public void accept(T element) {
            unbuilt().add(element);
        }

        public Stream<T> build() {
            Stream<T> stream = unbuilt().stream();
            elements = null;
            return stream;
        }
    }
}
