package java.util.concurrent;

import java.security.PrivilegedAction;
import java.security.PrivilegedExceptionAction;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/** Makes the usual executors. */
public final class Executors {
    private static final long CACHED_SECONDS = 60;

    private static int factoriesMade;

    private Executors() {}

    public static ExecutorService newFixedThreadPool(int size) {
        return newFixedThreadPool(size, defaultThreadFactory());
    }

    public static ExecutorService newFixedThreadPool(int size, ThreadFactory factory) {
        return new ThreadPoolExecutor(size, size, 0, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), factory);
    }

    public static ExecutorService newSingleThreadExecutor() {
        return newSingleThreadExecutor(defaultThreadFactory());
    }

    public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) {
        return new FixedExecutor(newFixedThreadPool(1, factory));
    }

    public static ExecutorService newCachedThreadPool() {
        return newCachedThreadPool(defaultThreadFactory());
    }

    public static ExecutorService newCachedThreadPool(ThreadFactory factory) {
        return new ThreadPoolExecutor(0, Integer.MAX_VALUE, CACHED_SECONDS, TimeUnit.SECONDS, new SynchronousQueue<>(),
                factory);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int coreSize) {
        return new ScheduledThreadPoolExecutor(coreSize);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int coreSize, ThreadFactory factory) {
        return new ScheduledThreadPoolExecutor(coreSize, factory);
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor() {
        return newSingleThreadScheduledExecutor(defaultThreadFactory());
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) {
        return new FixedExecutor.Scheduled(newScheduledThreadPool(1, factory));
    }

    public static ExecutorService newThreadPerTaskExecutor(ThreadFactory factory) {
        return new ThreadPerTaskExecutor(factory);
    }

    public static ExecutorService newVirtualThreadPerTaskExecutor() {
        return new ThreadPerTaskExecutor(Thread.ofVirtual().factory());
    }

    public static ExecutorService newWorkStealingPool() {
        return newWorkStealingPool(Runtime.getRuntime().availableProcessors());
    }

    public static ExecutorService newWorkStealingPool(int parallelism) {
        return new ForkJoinPool(parallelism, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true);
    }

    public static ExecutorService unconfigurableExecutorService(ExecutorService executor) {
        return new FixedExecutor(executor);
    }

    public static ScheduledExecutorService unconfigurableScheduledExecutorService(ScheduledExecutorService executor) {
        return new FixedExecutor.Scheduled(executor);
    }

    public static ThreadFactory defaultThreadFactory() {
        int number = ++factoriesMade; // No thread switch.
        AtomicInteger threadsMade = new AtomicInteger();
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        return task -> {
            Thread thread = new Thread(group, task, "pool-" + number + "-thread-" + threadsMade.incrementAndGet());
            thread.setDaemon(false);
            thread.setPriority(Thread.NORM_PRIORITY);
            return thread;
        };
    }

    public static <T> Callable<T> callable(Runnable task, T result) {
        Objects.requireNonNull(task);
        return new Callable<T>() {
            public T call() {
                task.run();
                return result;
            }

            @Override
            public String toString() {
                return super.toString() + "[Wrapped task = " + task + ']';
            }
        };
    }

    public static Callable<Object> callable(Runnable task) {
        return callable(task, null);
    }

    public static Callable<Object> callable(PrivilegedAction<?> action) {
        return action::run;
    }

    public static Callable<Object> callable(PrivilegedExceptionAction<?> action) {
        return action::run;
    }

    public static <T> Callable<T> privilegedCallable(Callable<T> task) {
        return task::call;
    }

    public static <T> Callable<T> privilegedCallableUsingCurrentClassLoader(Callable<T> task) {
        Objects.requireNonNull(task);
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        return () -> {
            Thread thread = Thread.currentThread();
            ClassLoader former = thread.getContextClassLoader();
            thread.setContextClassLoader(loader);
            try {
                return task.call();
            } finally {
                thread.setContextClassLoader(former);
            }
        };
    }

    public static ThreadFactory privilegedThreadFactory() {
        ThreadFactory factory = defaultThreadFactory();
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        return task -> {
            Thread thread = factory.newThread(task);
            thread.setContextClassLoader(loader);
            return thread;
        };
    }
}
