package java.util.concurrent;

import java.kvm.Parking;
import java.kvm.Turnstile;
import java.util.Objects;

/** A task that runs at most once, and keeps its result for those who wait. */
public class FutureTask<V> implements RunnableFuture<V> {
    /** Its monitor guards the fields. */
    private final Turnstile waiters = new Turnstile();
    private volatile State state = State.RUNNING;
    private Callable<V> task;
    private Thread runner;
    private V result;
    private Throwable failure;

    public FutureTask(Callable<V> task) {
        this.task = Objects.requireNonNull(task);
    }

    public FutureTask(Runnable task, V result) {
        this(Executors.callable(task, result));
    }

    public boolean isCancelled() {
        return state == State.CANCELLED;
    }

    public boolean isDone() {
        return state != State.RUNNING;
    }

    @Override
    public State state() {
        return state;
    }

    public boolean cancel(boolean mayInterrupt) {
        return end(State.CANCELLED, null, null, mayInterrupt);
    }

    protected void set(V value) {
        end(State.SUCCESS, value, null, false);
    }

    protected void setException(Throwable thrown) {
        end(State.FAILED, null, thrown, false);
    }

    private boolean end(State how, V value, Throwable thrown, boolean interrupts) {
        synchronized (waiters) {
            if (state != State.RUNNING) {
                return false;
            }
            result = value;
            failure = thrown;
            state = how;
            task = null;
            // The runner cannot leave meanwhile, so the interrupt hits no later task.
            if (interrupts && runner != null) {
                runner.interrupt();
            }
        }
        waiters.wake();
        done();
        return true;
    }

    protected void done() {}

    public V get() throws InterruptedException, ExecutionException {
        await(Parking.FOR_EVER);
        return report();
    }

    public V get(long time, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        if (!await(unit.toNanos(time))) {
            throw new TimeoutException();
        }
        return report();
    }

    private boolean await(long nanos) throws InterruptedException {
        return state != State.RUNNING || waiters.pass(() -> state != State.RUNNING, nanos);
    }

    private V report() throws ExecutionException {
        if (state == State.CANCELLED) {
            throw new CancellationException();
        }
        if (state == State.FAILED) {
            throw new ExecutionException(failure);
        }
        return result;
    }

    public void run() {
        attempt(true);
    }

    protected boolean runAndReset() {
        return attempt(false) && state == State.RUNNING;
    }

    private boolean attempt(boolean setsResult) {
        Callable<V> claimed;
        synchronized (waiters) {
            if (state != State.RUNNING || runner != null) {
                return false;
            }
            runner = Thread.currentThread();
            claimed = task;
        }
        try {
            V value;
            try {
                value = claimed.call();
            } catch (Throwable thrown) {
                setException(thrown);
                return false;
            }
            if (setsResult) {
                set(value);
            }
            return true;
        } finally {
            synchronized (waiters) {
                runner = null;
            }
        }
    }

    @Override
    public String toString() {
        Callable<V> pending = task;
        return super.toString() + (state == State.SUCCESS ? "[Completed normally]"
                : state == State.FAILED ? "[Completed exceptionally: " + failure + ']'
                : state == State.CANCELLED ? "[Cancelled]" : "[Not completed, task = " + pending + ']');
    }
}
