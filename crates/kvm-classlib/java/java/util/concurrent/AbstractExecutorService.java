package java.util.concurrent;

import java.kvm.Parking;
import java.kvm.Timeouts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** Submits and invokes tasks by way of {@link #execute}. */
public abstract class AbstractExecutorService implements ExecutorService {
    public AbstractExecutorService() {}

    protected <T> RunnableFuture<T> newTaskFor(Runnable task, T result) {
        return new FutureTask<>(task, result);
    }

    protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) {
        return new FutureTask<>(task);
    }

    private <T> Future<T> start(RunnableFuture<T> future) {
        execute(future);
        return future;
    }

    public Future<?> submit(Runnable task) {
        return start(newTaskFor(Objects.requireNonNull(task, "task"), null));
    }

    public <T> Future<T> submit(Runnable task, T result) {
        return start(newTaskFor(Objects.requireNonNull(task, "task"), result));
    }

    public <T> Future<T> submit(Callable<T> task) {
        return start(newTaskFor(Objects.requireNonNull(task, "task")));
    }

    private static void cancelAll(List<? extends Future<?>> futures) {
        for (Future<?> future : futures) {
            future.cancel(true);
        }
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        return all(tasks, Parking.FOR_EVER);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long time, TimeUnit unit)
            throws InterruptedException {
        return all(tasks, unit.toNanos(time));
    }

    private <T> List<Future<T>> all(Collection<? extends Callable<T>> tasks, long nanos) throws InterruptedException {
        long start = Timeouts.start(nanos);
        List<Future<T>> futures = new ArrayList<>(tasks.size());
        boolean areDone = false;
        try {
            for (Callable<T> task : tasks) {
                futures.add(newTaskFor(task));
            }
            for (Future<T> future : futures) {
                if (Timeouts.left(nanos, start) <= 0) {
                    return futures;
                }
                execute((Runnable) future);
            }
            for (Future<T> future : futures) {
                try {
                    future.get(Timeouts.left(nanos, start), TimeUnit.NANOSECONDS);
                } catch (CancellationException | ExecutionException kept) {
                    // The caller finds it in the future.
                } catch (TimeoutException late) {
                    return futures;
                }
            }
            areDone = true;
            return futures;
        } finally {
            if (!areDone) {
                cancelAll(futures);
            }
        }
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        try {
            return any(tasks, Parking.FOR_EVER);
        } catch (TimeoutException impossible) {
            throw new InternalError(impossible);
        }
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long time, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        return any(tasks, unit.toNanos(time));
    }

    private <T> T any(Collection<? extends Callable<T>> tasks, long nanos)
            throws InterruptedException, ExecutionException, TimeoutException {
        long start = Timeouts.start(nanos);
        List<Callable<T>> pending = new ArrayList<>(tasks);
        if (pending.isEmpty()) {
            throw new IllegalArgumentException("tasks is empty");
        }
        CompletionService<T> service = new ExecutorCompletionService<>(this);
        List<Future<T>> futures = new ArrayList<>();
        try {
            ExecutionException failure = null;
            for (int failures = 0; failures < pending.size(); failures++) {
                Future<T> ended;
                while ((ended = service.poll()) == null && futures.size() < pending.size()) {
                    futures.add(service.submit(pending.get(futures.size())));
                }
                ended = ended != null ? ended : service.poll(Timeouts.left(nanos, start), TimeUnit.NANOSECONDS);
                if (ended == null) {
                    throw new TimeoutException();
                }
                try {
                    return ended.get();
                } catch (ExecutionException thrown) {
                    failure = thrown;
                } catch (RuntimeException thrown) {
                    failure = new ExecutionException(thrown);
                }
            }
            throw failure;
        } finally {
            cancelAll(futures);
        }
    }
}
