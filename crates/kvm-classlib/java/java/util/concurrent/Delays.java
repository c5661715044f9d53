package java.util.concurrent;

import java.util.Iterator;
import java.util.function.Consumer;

/** The tasks of a {@link ForkJoinPool} that are not yet due, and the thread that queues them once they are. */
final class Delays {
    /** With this bound, the difference of two times cannot overflow. */
    private static final long LONGEST_DELAY = Long.MAX_VALUE / 2;

    private final ForkJoinPool pool;
    private final Chain<Task<?>> waiting = new Chain<>();
    /** Null until it is needed. */
    private volatile ScheduledThreadPoolExecutor timer;
    volatile boolean cancelsAllOnShutdown;

    Delays(ForkJoinPool pool) {
        this.pool = pool;
    }

    /** Runs an action on the timer's own thread. */
    Future<?> after(long nanos, Runnable action) {
        if (timer == null) {
            ScheduledThreadPoolExecutor made = new ScheduledThreadPoolExecutor(1, this::newThread, (task, from) -> {});
            made.setRemoveOnCancelPolicy(true);
            timer = timer == null ? made : timer; // No thread switch.
        }
        if (pool.crew.isStopped()) {
            close();
        }
        return timer.schedule(action, nanos, TimeUnit.NANOSECONDS);
    }

    private Thread newThread(Runnable task) {
        ThreadGroup group = pool.isCommon ? CommonPool.Group.INSTANCE : null;
        Thread thread = new Thread(group, task, pool.name + "-delayScheduler", 0, false);
        thread.setDaemon(true);
        return thread;
    }

    boolean isInUse() {
        return timer != null;
    }

    int count() {
        return timer == null ? 0 : timer.getQueue().size();
    }

    void close() {
        if (timer != null) {
            timer.shutdownNow();
        }
    }

    /** @param period from one start to the next if positive, and from an end to the next start if negative */
    <V> ScheduledFuture<V> schedule(Callable<V> callable, long delayNanos, long period) {
        Task<V> task = new Task<>(callable, period);
        if (!task.arm(System.nanoTime(), delayNanos)) {
            throw new RejectedExecutionException();
        }
        return task;
    }

    <V> ForkJoinTask<V> withTimeout(Callable<V> callable, long nanos, Consumer<? super ForkJoinTask<V>> onTimeout) {
        class Limited extends InterruptibleTask.Calling<V> {
            final Future<?> alarm = after(nanos, this::expire);

            Limited() {
                super(callable);
            }

            private void expire() {
                if (onTimeout == null) {
                    cancel(true);
                } else if (!isDone()) {
                    onTimeout.accept(this);
                }
            }

            @Override
            protected boolean exec() {
                try {
                    return super.exec();
                } finally {
                    alarm.cancel(false);
                }
            }

            @Override
            public boolean cancel(boolean mayInterrupt) {
                // The alarm can go off before the constructor has ended.
                if (alarm != null) {
                    alarm.cancel(false);
                }
                return super.cancel(mayInterrupt);
            }
        }
        return new Limited();
    }

    /** Cancels those that are not to run now that the pool has been shut down. */
    void cancelUnwanted() {
        for (Iterator<Task<?>> each = waiting.iterator(true); each.hasNext();) {
            Task<?> task = each.next();
            if (task.period != 0 || cancelsAllOnShutdown || pool.crew.isStopped()) {
                task.cancel(false);
            }
        }
    }

    private final class Task<V> extends InterruptibleTask.Calling<V> implements ScheduledFuture<V> {
        final long period;
        private volatile long due;
        private volatile Chain.Link<Task<?>> place;
        private volatile Future<?> alarm;

        Task(Callable<V> callable, long period) {
            super(callable);
            this.period = period;
        }

        /** False if the pool has been shut down. */
        boolean arm(long from, long nanos) {
            due = from + Math.max(0, Math.min(nanos, LONGEST_DELAY));
            synchronized (pool.crew) {
                if (pool.crew.isShutDown()) {
                    return false;
                }
                pool.crew.countExpected(1);
                place = waiting.insert(this, false);
            }
            alarm = after(due - System.nanoTime(), () -> leave(true));
            if (isDone()) {
                leave(false);
            }
            return true;
        }

        private void leave(boolean isDue) {
            if (!isDue && alarm != null) {
                alarm.cancel(false);
            }
            if (waiting.unlink(place) != null) {
                try {
                    if (isDue) {
                        pool.crew.push(pool.crew.submissions, this, false);
                    }
                } finally {
                    pool.crew.countExpected(-1);
                }
            }
        }

        @Override
        protected boolean exec() {
            super.exec();
            if (period != 0 && !isDone() && !arm(period > 0 ? due : System.nanoTime(), Math.abs(period))) {
                cancel(false);
            }
            return period == 0;
        }

        @Override
        public boolean cancel(boolean mayInterrupt) {
            boolean isCancelled = super.cancel(mayInterrupt);
            leave(false);
            return isCancelled;
        }

        public long getDelay(TimeUnit unit) {
            return unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS);
        }

        public int compareTo(Delayed other) {
            return other instanceof Task ? Long.signum(due - ((Task<?>) other).due)
                    : Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
        }
    }
}
