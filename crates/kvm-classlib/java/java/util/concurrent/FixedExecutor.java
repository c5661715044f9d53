package java.util.concurrent;

import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** Hides all of an executor but its interface, so that nobody can configure it. */
class FixedExecutor implements ExecutorService {
    final ExecutorService inner;

    FixedExecutor(ExecutorService inner) {
        this.inner = Objects.requireNonNull(inner);
    }

    public void execute(Runnable task) {
        inner.execute(task);
    }

    public void shutdown() {
        inner.shutdown();
    }

    public List<Runnable> shutdownNow() {
        return inner.shutdownNow();
    }

    @Override
    public void close() {
        inner.close();
    }

    public boolean isShutdown() {
        return inner.isShutdown();
    }

    public boolean isTerminated() {
        return inner.isTerminated();
    }

    public boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
        return inner.awaitTermination(time, unit);
    }

    public <T> Future<T> submit(Callable<T> task) {
        return inner.submit(task);
    }

    public <T> Future<T> submit(Runnable task, T result) {
        return inner.submit(task, result);
    }

    public Future<?> submit(Runnable task) {
        return inner.submit(task);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        return inner.invokeAll(tasks);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long time, TimeUnit unit)
            throws InterruptedException {
        return inner.invokeAll(tasks, time, unit);
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        return inner.invokeAny(tasks);
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long time, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        return inner.invokeAny(tasks, time, unit);
    }

    static final class Scheduled extends FixedExecutor implements ScheduledExecutorService {
        Scheduled(ScheduledExecutorService inner) {
            super(inner);
        }

        private ScheduledExecutorService scheduler() {
            return (ScheduledExecutorService) inner;
        }

        public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
            return scheduler().schedule(task, delay, unit);
        }

        public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
            return scheduler().schedule(task, delay, unit);
        }

        public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long firstDelay, long period, TimeUnit unit) {
            return scheduler().scheduleAtFixedRate(task, firstDelay, period, unit);
        }

        public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long firstDelay, long delay, TimeUnit unit) {
            return scheduler().scheduleWithFixedDelay(task, firstDelay, delay, unit);
        }
    }
}
