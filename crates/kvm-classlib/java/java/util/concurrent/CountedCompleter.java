package java.util.concurrent;

import java.util.function.Predicate;

/** A fork/join task that is done once it has been told so more often than it has subtasks pending. */
public abstract class CountedCompleter<T> extends ForkJoinTask<T> {
    private final CountedCompleter<?> completer;
    private volatile int pending;

    protected CountedCompleter() {
        this(null, 0);
    }

    protected CountedCompleter(CountedCompleter<?> completer) {
        this(completer, 0);
    }

    protected CountedCompleter(CountedCompleter<?> completer, int pending) {
        this.completer = completer;
        this.pending = pending;
    }

    public abstract void compute();

    public void onCompletion(CountedCompleter<?> caller) {}

    public boolean onExceptionalCompletion(Throwable thrown, CountedCompleter<?> caller) {
        return true;
    }

    public T getRawResult() {
        return null;
    }

    protected void setRawResult(T value) {}

    protected final boolean exec() {
        compute();
        return false;
    }

    public final CountedCompleter<?> getCompleter() {
        return completer;
    }

    public final CountedCompleter<?> getRoot() {
        CountedCompleter<?> root = this;
        while (root.completer != null) {
            root = root.completer;
        }
        return root;
    }

    public final int getPendingCount() {
        return pending;
    }

    public final void setPendingCount(int count) {
        pending = count;
    }

    public final void addToPendingCount(int delta) {
        pending += delta; // No thread switch.
    }

    public final boolean compareAndSetPendingCount(int expected, int count) {
        // No thread switch.
        if (pending != expected) {
            return false;
        }
        pending = count;
        return true;
    }

    public final int decrementPendingCountUnlessZero() {
        return pending == 0 ? 0 : pending--; // No thread switch.
    }

    public final void tryComplete() {
        propagate(true);
    }

    public final void propagateCompletion() {
        propagate(false);
    }

    private void propagate(boolean tells) {
        CountedCompleter<?> caller = this;
        for (CountedCompleter<?> task = firstComplete(); task != null; task = task.nextComplete()) {
            if (tells) {
                task.onCompletion(caller);
            }
            caller = task;
        }
    }

    public final CountedCompleter<?> firstComplete() {
        return decrementPendingCountUnlessZero() == 0 ? this : null;
    }

    public final CountedCompleter<?> nextComplete() {
        if (completer != null) {
            return completer.firstComplete();
        }
        quietlyComplete();
        return null;
    }

    @Override
    public void complete(T value) {
        setRawResult(value);
        onCompletion(this);
        quietlyComplete();
        if (completer != null) {
            completer.tryComplete();
        }
    }

    public final void quietlyCompleteRoot() {
        getRoot().quietlyComplete();
    }

    @Override
    final void fail(Throwable thrown) {
        CountedCompleter<?> caller = this;
        CountedCompleter<?> task = this;
        while (task != null && task.failAlone(thrown) && task.onExceptionalCompletion(thrown, caller)) {
            caller = task;
            task = task.completer;
        }
    }

    public final void helpComplete(int mostTasks) {
        runSubtasks(WorkQueue.ofThisThread(), mostTasks);
    }

    @Override
    final void help(WorkQueue queue) {
        super.help(queue);
        runSubtasks(queue, Integer.MAX_VALUE);
    }

    private void runSubtasks(WorkQueue queue, int most) {
        Predicate<ForkJoinTask<?>> isPart = this::isCompletedBy;
        for (ForkJoinTask<?> task; most-- > 0 && !isDone() && (task = queue.crew.takeNewest(queue, isPart)) != null;) {
            task.runUnlessDone();
        }
    }

    private boolean isCompletedBy(ForkJoinTask<?> task) {
        CountedCompleter<?> part = task instanceof CountedCompleter ? (CountedCompleter<?>) task : null;
        while (part != null && part != this) {
            part = part.completer;
        }
        return part != null;
    }
}
