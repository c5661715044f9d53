package java.util.concurrent;

import java.util.Objects;

/** A plain task as a fork/join task, with what {@link ExecutorService} promises: cancelling can interrupt it. */
abstract class InterruptibleTask<T> extends ForkJoinTask<T> implements RunnableFuture<T> {
    private T result;
    /** The task's monitor guards it, so an interrupt hits no later task. */
    private Thread runner;

    InterruptibleTask() {
        super(FOR_WORKERS);
    }

    abstract T call() throws Exception;

    abstract Object wrapped();

    public final T getRawResult() {
        return result;
    }

    protected final void setRawResult(T value) {
        result = value;
    }

    private synchronized void setRunner(Thread thread) {
        runner = thread;
    }

    protected boolean exec() {
        setRunner(Thread.currentThread());
        try {
            T value = isDone() ? null : call();
            result = isDone() ? result : value;
            return true;
        } catch (Exception thrown) {
            throw ForkJoinTask.<RuntimeException>unchecked(thrown);
        } finally {
            setRunner(null);
        }
    }

    @Override
    public boolean cancel(boolean mayInterrupt) {
        if (cancelAlone() && mayInterrupt) {
            synchronized (this) {
                if (runner != null) {
                    runner.interrupt();
                }
            }
        }
        return isCancelled();
    }

    public final void run() {
        runUnlessDone();
    }

    @Override
    public String toString() {
        return super.toString() + "[Wrapped task = " + wrapped() + ']';
    }

    static class Calling<T> extends InterruptibleTask<T> {
        private final Callable<? extends T> callable;

        Calling(Callable<? extends T> callable) {
            this.callable = Objects.requireNonNull(callable);
        }

        final T call() throws Exception {
            return callable.call();
        }

        final Object wrapped() {
            return callable;
        }
    }

    static class Running<T> extends InterruptibleTask<T> {
        private final Runnable runnable;

        Running(Runnable runnable, T result) {
            this.runnable = Objects.requireNonNull(runnable);
            setRawResult(result);
        }

        final T call() {
            runnable.run();
            return getRawResult();
        }

        final Object wrapped() {
            return runnable;
        }
    }

    /** Nobody has its future, so what it throws goes to the thread's handler. */
    static final class Unwatched extends Running<Void> {
        Unwatched(Runnable runnable) {
            super(runnable, null);
        }

        @Override
        void fail(Throwable thrown) {
            Thread thread = Thread.currentThread();
            try {
                if (failAlone(thrown)) {
                    thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
                }
            } catch (Throwable ignored) {
                // The worker goes on.
            }
        }
    }
}
