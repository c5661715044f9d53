package java.util.concurrent;

import java.util.concurrent.ForkJoinPool.ForkJoinWorkerThreadFactory;

/** Makes the pool that tasks run in if they name none. */
final class CommonPool {
    private static final String PROPERTY = "java.util.concurrent.ForkJoinPool.common.";
    private static final int SPARES = 256;

    static final ForkJoinPool INSTANCE = make();

    private CommonPool() {}

    private static ForkJoinPool make() {
        int parallelism = number("parallelism", -1);
        int spares = number("maximumSpares", -1);
        int usual = Math.max(1, parallelism >= 0 ? parallelism : Runtime.getRuntime().availableProcessors() - 1);
        ForkJoinWorkerThreadFactory factory = instance("threadFactory", ForkJoinWorkerThreadFactory.class);
        ForkJoinPool pool = new ForkJoinPool(usual, spares < 0 ? Crew.MOST_WORKERS : usual + spares,
                factory != null ? factory : ForkJoinPool.defaultForkJoinWorkerThreadFactory,
                instance("exceptionHandler", Thread.UncaughtExceptionHandler.class));
        // Programs count on a machine's cores to run tasks that sleep or wait for each other side by side.
        pool.crew.presumedBlocked = parallelism < 0 ? SPARES : 0;
        return pool;
    }

    /** As in Java SE, a property that makes no sense is ignored. */
    private static int number(String name, int fallback) {
        String text = System.getProperty(PROPERTY + name);
        try {
            return text == null ? fallback : Math.min(Math.max(Integer.parseInt(text), 0), Crew.MOST_WORKERS);
        } catch (NumberFormatException ignored) {
            return fallback;
        }
    }

    @SuppressWarnings("deprecation")
    private static <T> T instance(String name, Class<T> type) {
        String className = System.getProperty(PROPERTY + name);
        try {
            return className == null ? null : type.cast(Class.forName(className).newInstance());
        } catch (Exception ignored) {
            return null;
        }
    }

    /** Its threads are not among the program's. */
    static final class Group {
        static final ThreadGroup INSTANCE = new ThreadGroup(root(), "InnocuousForkJoinWorkerThreadGroup");

        private Group() {}

        private static ThreadGroup root() {
            ThreadGroup group = Thread.currentThread().getThreadGroup();
            while (group.getParent() != null) {
                group = group.getParent();
            }
            return group;
        }
    }
}
