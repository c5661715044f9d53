package java.util.concurrent;

import java.kvm.Parking;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** A future that anyone can complete, and that further steps can follow. {@link Steps} has what those do. */
public class CompletableFuture<T> implements Future<T>, CompletionStage<T> {
    final Promise<T> promise = new Promise<>();

    /** Marks the tasks that asynchronous steps give to executors. */
    public interface AsynchronousCompletionTask {}

    public CompletableFuture() {}

    public static <U> CompletableFuture<U> completedFuture(U value) {
        CompletableFuture<U> future = new CompletableFuture<>();
        future.complete(value);
        return future;
    }

    public static <U> CompletableFuture<U> failedFuture(Throwable failure) {
        CompletableFuture<U> future = new CompletableFuture<>();
        future.completeExceptionally(failure);
        return future;
    }

    public static <U> CompletionStage<U> completedStage(U value) {
        return CompletableFuture.<U>completedFuture(value).minimalCompletionStage();
    }

    public static <U> CompletionStage<U> failedStage(Throwable failure) {
        CompletableFuture<U> stage = new MinimalStage<>();
        stage.promise.settle(null, Objects.requireNonNull(failure));
        return stage;
    }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> supplier) {
        return new CompletableFuture<U>().completeAsync(supplier);
    }

    public static <U> CompletableFuture<U> supplyAsync(Supplier<U> supplier, Executor executor) {
        return new CompletableFuture<U>().completeAsync(supplier, executor);
    }

    public static CompletableFuture<Void> runAsync(Runnable action) {
        return runAsync(action, CommonPool.INSTANCE);
    }

    public static CompletableFuture<Void> runAsync(Runnable action, Executor executor) {
        Function<Object, Void> function = Steps.running(action);
        return supplyAsync(() -> function.apply(null), executor);
    }

    public static CompletableFuture<Void> allOf(CompletableFuture<?>... futures) {
        return Steps.all(futures.clone());
    }

    public static CompletableFuture<Object> anyOf(CompletableFuture<?>... futures) {
        return Steps.any(new CompletableFuture<>(), futures.clone());
    }

    public static Executor delayedExecutor(long delay, TimeUnit unit) {
        return delayedExecutor(delay, unit, CommonPool.INSTANCE);
    }

    public static Executor delayedExecutor(long delay, TimeUnit unit, Executor executor) {
        long nanos = unit.toNanos(delay);
        Objects.requireNonNull(executor);
        return task -> CommonPool.INSTANCE.delays.after(nanos, () -> executor.execute(task));
    }

    public <U> CompletableFuture<U> newIncompleteFuture() {
        return new CompletableFuture<>();
    }

    public Executor defaultExecutor() {
        return CommonPool.INSTANCE;
    }

    private static Executor given(Executor executor) {
        return Objects.requireNonNull(executor);
    }

    /** The promise, for a method that a mere stage does not have. */
    Promise<T> exposed() {
        return promise;
    }

    public boolean complete(T value) {
        return exposed().settle(value, null);
    }

    public boolean completeExceptionally(Throwable failure) {
        return exposed().settle(null, Objects.requireNonNull(failure));
    }

    public boolean cancel(boolean mayInterrupt) {
        return exposed().settle(null, new CancellationException()) || isCancelled();
    }

    public void obtrudeValue(T value) {
        exposed().overwrite(value, null);
    }

    public void obtrudeException(Throwable failure) {
        exposed().overwrite(null, Objects.requireNonNull(failure));
    }

    public CompletableFuture<T> completeAsync(Supplier<? extends T> supplier) {
        return completeAsync(supplier, defaultExecutor());
    }

    public CompletableFuture<T> completeAsync(Supplier<? extends T> supplier, Executor executor) {
        Objects.requireNonNull(supplier);
        executor.execute(Steps.task(exposed(), () -> promise.settle(supplier.get(), null)));
        return this;
    }

    public CompletableFuture<T> orTimeout(long time, TimeUnit unit) {
        return unlessDoneWithin(unit.toNanos(time), () -> completeExceptionally(new TimeoutException()));
    }

    public CompletableFuture<T> completeOnTimeout(T value, long time, TimeUnit unit) {
        return unlessDoneWithin(unit.toNanos(time), () -> complete(value));
    }

    private CompletableFuture<T> unlessDoneWithin(long nanos, Runnable action) {
        if (!isDone()) {
            Future<?> timer = CommonPool.INSTANCE.delays.after(nanos, action);
            whenComplete((value, failure) -> timer.cancel(false));
        }
        return this;
    }

    public boolean isDone() {
        return exposed().isSettled;
    }

    public boolean isCancelled() {
        return exposed().failure instanceof CancellationException;
    }

    public boolean isCompletedExceptionally() {
        return exposed().failure != null;
    }

    public int getNumberOfDependents() {
        return exposed().countFollowers();
    }

    public T get() throws InterruptedException, ExecutionException {
        exposed().await(Parking.FOR_EVER);
        return report();
    }

    public T get(long time, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        if (!exposed().await(unit.toNanos(time))) {
            throw new TimeoutException();
        }
        return report();
    }

    private T report() throws ExecutionException {
        Throwable failure = failureUnlessCancelled("get");
        if (failure != null) {
            boolean isWrapper = failure instanceof CompletionException && failure.getCause() != null;
            throw new ExecutionException(isWrapper ? failure.getCause() : failure);
        }
        return promise.value;
    }

    private Throwable failureUnlessCancelled(String method) {
        Throwable failure = promise.failure;
        if (failure instanceof CancellationException) {
            throw (CancellationException) new CancellationException(method).initCause(failure);
        }
        return failure;
    }

    public T join() {
        exposed().awaitUninterruptibly();
        return reportUnchecked("join");
    }

    public T getNow(T fallback) {
        return exposed().isSettled ? reportUnchecked("getNow") : fallback;
    }

    private T reportUnchecked(String method) {
        Throwable failure = failureUnlessCancelled(method);
        if (failure != null) {
            throw Promise.wrap(failure);
        }
        return promise.value;
    }

    public CompletableFuture<T> toCompletableFuture() {
        return this;
    }

    public CompletableFuture<T> copy() {
        return Steps.any(newIncompleteFuture(), this);
    }

    public CompletionStage<T> minimalCompletionStage() {
        return Steps.any(new MinimalStage<>(), this);
    }

    @Override
    public String toString() {
        int followers = promise.countFollowers();
        return super.toString() + (promise.failure != null
                ? "[Completed exceptionally: " + promise.failure.getClass().getName() + ']'
                : promise.isSettled ? "[Completed normally]"
                : followers == 0 ? "[Not completed]" : "[Not completed, " + followers + " dependents]");
    }

    /** It has only the methods of {@link CompletionStage}. */
    private static final class MinimalStage<T> extends CompletableFuture<T> {
        @Override
        Promise<T> exposed() {
            throw new UnsupportedOperationException();
        }

        @Override
        public <U> CompletableFuture<U> newIncompleteFuture() {
            return new MinimalStage<>();
        }

        @Override
        public CompletableFuture<T> toCompletableFuture() {
            return Steps.any(new CompletableFuture<>(), this);
        }
    }

    public <U> CompletableFuture<U> thenApply(Function<? super T, ? extends U> function) {
        return Steps.apply(this, function, null);
    }

    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> function) {
        return Steps.apply(this, function, defaultExecutor());
    }

    public <U> CompletableFuture<U> thenApplyAsync(Function<? super T, ? extends U> function, Executor executor) {
        return Steps.apply(this, function, given(executor));
    }

    public CompletableFuture<Void> thenAccept(Consumer<? super T> action) {
        return Steps.apply(this, Steps.accepting(action), null);
    }

    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action) {
        return Steps.apply(this, Steps.accepting(action), defaultExecutor());
    }

    public CompletableFuture<Void> thenAcceptAsync(Consumer<? super T> action, Executor executor) {
        return Steps.apply(this, Steps.accepting(action), given(executor));
    }

    public CompletableFuture<Void> thenRun(Runnable action) {
        return Steps.apply(this, Steps.running(action), null);
    }

    public CompletableFuture<Void> thenRunAsync(Runnable action) {
        return Steps.apply(this, Steps.running(action), defaultExecutor());
    }

    public CompletableFuture<Void> thenRunAsync(Runnable action, Executor executor) {
        return Steps.apply(this, Steps.running(action), given(executor));
    }

    public <U, V> CompletableFuture<V> thenCombine(CompletionStage<? extends U> other,
            BiFunction<? super T, ? super U, ? extends V> function) {
        return Steps.both(this, other, function, null);
    }

    public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other,
            BiFunction<? super T, ? super U, ? extends V> function) {
        return Steps.both(this, other, function, defaultExecutor());
    }

    public <U, V> CompletableFuture<V> thenCombineAsync(CompletionStage<? extends U> other,
            BiFunction<? super T, ? super U, ? extends V> function, Executor executor) {
        return Steps.both(this, other, function, given(executor));
    }

    public <U> CompletableFuture<Void> thenAcceptBoth(CompletionStage<? extends U> other,
            BiConsumer<? super T, ? super U> action) {
        return Steps.both(this, other, Steps.acceptingBoth(action), null);
    }

    public <U> CompletableFuture<Void> thenAcceptBothAsync(CompletionStage<? extends U> other,
            BiConsumer<? super T, ? super U> action) {
        return Steps.both(this, other, Steps.acceptingBoth(action), defaultExecutor());
    }

    public <U> CompletableFuture<Void> thenAcceptBothAsync(CompletionStage<? extends U> other,
            BiConsumer<? super T, ? super U> action, Executor executor) {
        return Steps.both(this, other, Steps.acceptingBoth(action), given(executor));
    }

    public CompletableFuture<Void> runAfterBoth(CompletionStage<?> other, Runnable action) {
        return Steps.both(this, other, Steps.runningAfterBoth(action), null);
    }

    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action) {
        return Steps.both(this, other, Steps.runningAfterBoth(action), defaultExecutor());
    }

    public CompletableFuture<Void> runAfterBothAsync(CompletionStage<?> other, Runnable action, Executor executor) {
        return Steps.both(this, other, Steps.runningAfterBoth(action), given(executor));
    }

    public <U> CompletableFuture<U> applyToEither(CompletionStage<? extends T> other, Function<? super T, U> function) {
        return Steps.either(this, other, function, null);
    }

    public <U> CompletableFuture<U> applyToEitherAsync(CompletionStage<? extends T> other,
            Function<? super T, U> function) {
        return Steps.either(this, other, function, defaultExecutor());
    }

    public <U> CompletableFuture<U> applyToEitherAsync(CompletionStage<? extends T> other,
            Function<? super T, U> function, Executor executor) {
        return Steps.either(this, other, function, given(executor));
    }

    public CompletableFuture<Void> acceptEither(CompletionStage<? extends T> other, Consumer<? super T> action) {
        return Steps.either(this, other, Steps.accepting(action), null);
    }

    public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> action) {
        return Steps.either(this, other, Steps.accepting(action), defaultExecutor());
    }

    public CompletableFuture<Void> acceptEitherAsync(CompletionStage<? extends T> other, Consumer<? super T> action,
            Executor executor) {
        return Steps.either(this, other, Steps.accepting(action), given(executor));
    }

    public CompletableFuture<Void> runAfterEither(CompletionStage<?> other, Runnable action) {
        return Steps.either(this, other, Steps.running(action), null);
    }

    public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable action) {
        return Steps.either(this, other, Steps.running(action), defaultExecutor());
    }

    public CompletableFuture<Void> runAfterEitherAsync(CompletionStage<?> other, Runnable action, Executor executor) {
        return Steps.either(this, other, Steps.running(action), given(executor));
    }

    public <U> CompletableFuture<U> thenCompose(Function<? super T, ? extends CompletionStage<U>> function) {
        return Steps.compose(this, function, null);
    }

    public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> function) {
        return Steps.compose(this, function, defaultExecutor());
    }

    public <U> CompletableFuture<U> thenComposeAsync(Function<? super T, ? extends CompletionStage<U>> function,
            Executor executor) {
        return Steps.compose(this, function, given(executor));
    }

    public <U> CompletableFuture<U> handle(BiFunction<? super T, Throwable, ? extends U> function) {
        return Steps.handleWith(this, function, null);
    }

    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> function) {
        return Steps.handleWith(this, function, defaultExecutor());
    }

    public <U> CompletableFuture<U> handleAsync(BiFunction<? super T, Throwable, ? extends U> function,
            Executor executor) {
        return Steps.handleWith(this, function, given(executor));
    }

    public CompletableFuture<T> whenComplete(BiConsumer<? super T, ? super Throwable> action) {
        return Steps.observe(this, action, null);
    }

    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action) {
        return Steps.observe(this, action, defaultExecutor());
    }

    public CompletableFuture<T> whenCompleteAsync(BiConsumer<? super T, ? super Throwable> action, Executor executor) {
        return Steps.observe(this, action, given(executor));
    }

    public CompletableFuture<T> exceptionally(Function<Throwable, ? extends T> function) {
        return Steps.recover(this, function, null);
    }

    public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> function) {
        return Steps.recover(this, function, defaultExecutor());
    }

    public CompletableFuture<T> exceptionallyAsync(Function<Throwable, ? extends T> function, Executor executor) {
        return Steps.recover(this, function, given(executor));
    }

    public CompletableFuture<T> exceptionallyCompose(Function<Throwable, ? extends CompletionStage<T>> function) {
        return Steps.recoverWith(this, function, null);
    }

    public CompletableFuture<T> exceptionallyComposeAsync(Function<Throwable, ? extends CompletionStage<T>> function) {
        return Steps.recoverWith(this, function, defaultExecutor());
    }

    public CompletableFuture<T> exceptionallyComposeAsync(Function<Throwable, ? extends CompletionStage<T>> function,
            Executor executor) {
        return Steps.recoverWith(this, function, given(executor));
    }
}
