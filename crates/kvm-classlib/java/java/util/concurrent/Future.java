package java.util.concurrent;

/** The result of a task that may not have ended yet. */
public interface Future<V> {
    /** How a task stands. */
    enum State { RUNNING, SUCCESS, FAILED, CANCELLED }

    boolean cancel(boolean mayInterrupt);

    boolean isCancelled();

    boolean isDone();

    V get() throws InterruptedException, ExecutionException;

    V get(long time, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException;

    default V resultNow() {
        if (!isDone()) {
            throw new IllegalStateException("Task has not completed");
        }
        try {
            return Outcomes.of(this);
        } catch (ExecutionException failure) {
            throw new IllegalStateException("Task completed with exception");
        } catch (CancellationException cancelled) {
            throw new IllegalStateException("Task was cancelled");
        }
    }

    default Throwable exceptionNow() {
        if (!isDone() || isCancelled()) {
            throw new IllegalStateException(isDone() ? "Task was cancelled" : "Task has not completed");
        }
        try {
            Outcomes.of(this);
        } catch (ExecutionException failure) {
            return failure.getCause();
        }
        throw new IllegalStateException("Task completed with a result");
    }

    default State state() {
        if (!isDone() || isCancelled()) {
            return isDone() ? State.CANCELLED : State.RUNNING;
        }
        try {
            Outcomes.of(this);
            return State.SUCCESS;
        } catch (ExecutionException failure) {
            return State.FAILED;
        }
    }
}
