package java.util.concurrent;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** The ways in which one {@link CompletableFuture} follows others. A null executor means whichever thread is there. */
final class Steps {
    private Steps() {}

    /** When a step has work to do. Otherwise it passes the outcome on. */
    private enum On { SUCCESS, FAILURE, EITHER }

    private interface Task extends Runnable, CompletableFuture.AsynchronousCompletionTask {}

    static Runnable task(Promise<?> target, Runnable work) {
        return (Task) () -> {
            try {
                if (!target.isSettled) {
                    work.run();
                }
            } catch (Throwable thrown) {
                target.settle(null, Promise.wrap(thrown));
            }
        };
    }

    /** The work records an outcome as a follower of a {@link Promise} does. */
    @SuppressWarnings("unchecked")
    private static <U> CompletableFuture<U> step(CompletableFuture<?> parent, Promise<?> source, On when,
            Executor executor, Function<Promise<U>, Promise<?>> work) {
        CompletableFuture<U> future = parent.newIncompleteFuture();
        Promise<U> target = future.promise;
        source.follow(() -> {
            if (target.isSettled || when == (source.failure == null ? On.FAILURE : On.SUCCESS)) {
                return target.relay((Promise<U>) source);
            }
            try {
                if (executor == null) {
                    return work.apply(target);
                }
                executor.execute(task(target, () -> Promise.announce(work.apply(target))));
                return null;
            } catch (Throwable thrown) {
                return target.record(null, Promise.wrap(thrown));
            }
        });
        return future;
    }

    static <T, U> CompletableFuture<U> apply(CompletableFuture<T> source, Function<? super T, ? extends U> function,
            Executor executor) {
        return apply(source, source.promise, function, executor);
    }

    private static <T, U> CompletableFuture<U> apply(CompletableFuture<?> parent, Promise<T> source,
            Function<? super T, ? extends U> function, Executor executor) {
        Objects.requireNonNull(function);
        return step(parent, source, On.SUCCESS, executor, target -> target.record(function.apply(source.value), null));
    }

    static <T, U, V> CompletableFuture<V> both(CompletableFuture<T> first, CompletionStage<? extends U> other,
            BiFunction<? super T, ? super U, ? extends V> function, Executor executor) {
        Objects.requireNonNull(function);
        CompletableFuture<? extends U> second = other.toCompletableFuture();
        return apply(first, all(first, second).promise,
                nothing -> function.apply(first.promise.value, second.promise.value), executor);
    }

    static <T, U> CompletableFuture<U> either(CompletableFuture<? extends T> first, CompletionStage<? extends T> other,
            Function<? super T, ? extends U> function, Executor executor) {
        CompletableFuture<T> earlier = any(new CompletableFuture<>(), first, other.toCompletableFuture());
        return apply(first, earlier.promise, function, executor);
    }

    static <T, U> CompletableFuture<U> compose(CompletableFuture<T> source,
            Function<? super T, ? extends CompletionStage<U>> function, Executor executor) {
        Objects.requireNonNull(function);
        return step(source, source.promise, On.SUCCESS, executor,
                target -> adopt(target, function.apply(source.promise.value)));
    }

    private static <U> Promise<U> adopt(Promise<U> target, CompletionStage<U> stage) {
        Promise<U> inner = stage.toCompletableFuture().promise;
        if (inner.isSettled) {
            return target.relay(inner);
        }
        inner.follow(() -> target.relay(inner));
        return null;
    }

    static <T, U> CompletableFuture<U> handleWith(CompletableFuture<T> source,
            BiFunction<? super T, Throwable, ? extends U> function, Executor executor) {
        Objects.requireNonNull(function);
        return step(source, source.promise, On.EITHER, executor,
                target -> target.record(function.apply(source.promise.value, source.promise.failure), null));
    }

    static <T> CompletableFuture<T> observe(CompletableFuture<T> source, BiConsumer<? super T, ? super Throwable> action,
            Executor executor) {
        Objects.requireNonNull(action);
        return step(source, source.promise, On.EITHER, executor, target -> {
            Throwable failure = source.promise.failure;
            try {
                action.accept(source.promise.value, failure);
            } catch (Throwable thrown) {
                if (failure == null) {
                    throw thrown;
                }
                if (thrown != failure) {
                    failure.addSuppressed(thrown);
                }
            }
            return target.relay(source.promise);
        });
    }

    static <T> CompletableFuture<T> recover(CompletableFuture<T> source, Function<Throwable, ? extends T> function,
            Executor executor) {
        Objects.requireNonNull(function);
        return step(source, source.promise, On.FAILURE, executor,
                target -> target.record(function.apply(source.promise.failure), null));
    }

    static <T> CompletableFuture<T> recoverWith(CompletableFuture<T> source,
            Function<Throwable, ? extends CompletionStage<T>> function, Executor executor) {
        Objects.requireNonNull(function);
        return step(source, source.promise, On.FAILURE, executor,
                target -> adopt(target, function.apply(source.promise.failure)));
    }

    /** It fails as the first of them in the array does, but only once all are done. */
    static CompletableFuture<Void> all(CompletableFuture<?>... sources) {
        CompletableFuture<Void> future = new CompletableFuture<>();
        AtomicInteger awaited = new AtomicInteger(sources.length + 1);
        Supplier<Promise<?>> arrival = () -> {
            if (awaited.decrementAndGet() > 0) {
                return null;
            }
            for (CompletableFuture<?> source : sources) {
                if (source.promise.failure != null) {
                    return future.promise.record(null, Promise.wrap(source.promise.failure));
                }
            }
            return future.promise.record(null, null);
        };
        for (CompletableFuture<?> source : sources) {
            source.promise.follow(arrival);
        }
        arrival.get();
        return future;
    }

    /** Gives the future the outcome of whichever is done first. */
    @SafeVarargs
    static <T> CompletableFuture<T> any(CompletableFuture<T> future, CompletableFuture<? extends T>... sources) {
        Supplier<Promise<?>> arrival = new Supplier<Promise<?>>() {
            public Promise<?> get() {
                Promise<T> settled = null;
                for (CompletableFuture<? extends T> source : sources) {
                    // One that never ends must not gather followers.
                    source.promise.unfollow(this);
                    settled = settled == null && source.promise.isSettled ? future.promise.relay(source.promise) : settled;
                }
                return settled;
            }
        };
        for (CompletableFuture<? extends T> source : sources) {
            Promise<? extends T> promise = source.promise;
            if (!future.promise.isSettled) {
                promise.follow(arrival);
            }
        }
        return future;
    }

    static <T> Function<T, Void> accepting(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        return value -> {
            action.accept(value);
            return null;
        };
    }

    static Function<Object, Void> running(Runnable action) {
        Objects.requireNonNull(action);
        return accepting(value -> action.run());
    }

    static <T, U> BiFunction<T, U, Void> acceptingBoth(BiConsumer<? super T, ? super U> action) {
        Objects.requireNonNull(action);
        return (first, second) -> {
            action.accept(first, second);
            return null;
        };
    }

    static BiFunction<Object, Object, Void> runningAfterBoth(Runnable action) {
        Objects.requireNonNull(action);
        return acceptingBoth((first, second) -> action.run());
    }
}
