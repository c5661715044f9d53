package java.util.concurrent;

import java.util.Objects;

/** Has an executor run tasks, and queues each as it ends. */
public class ExecutorCompletionService<V> implements CompletionService<V> {
    private final Executor executor;
    private final BlockingQueue<Future<V>> ended;

    public ExecutorCompletionService(Executor executor) {
        this(executor, new LinkedBlockingQueue<>());
    }

    public ExecutorCompletionService(Executor executor, BlockingQueue<Future<V>> ended) {
        this.executor = Objects.requireNonNull(executor);
        this.ended = Objects.requireNonNull(ended);
    }

    public Future<V> submit(Callable<V> task) {
        Objects.requireNonNull(task);
        return start(executor instanceof AbstractExecutorService
                ? ((AbstractExecutorService) executor).newTaskFor(task) : new FutureTask<>(task));
    }

    public Future<V> submit(Runnable task, V result) {
        Objects.requireNonNull(task);
        return start(executor instanceof AbstractExecutorService
                ? ((AbstractExecutorService) executor).newTaskFor(task, result) : new FutureTask<>(task, result));
    }

    private Future<V> start(RunnableFuture<V> task) {
        executor.execute(new FutureTask<Void>(task, null) {
            @Override
            protected void done() {
                ended.add(task);
            }
        });
        return task;
    }

    public Future<V> take() throws InterruptedException {
        return ended.take();
    }

    public Future<V> poll() {
        return ended.poll();
    }

    public Future<V> poll(long time, TimeUnit unit) throws InterruptedException {
        return ended.poll(time, unit);
    }
}
