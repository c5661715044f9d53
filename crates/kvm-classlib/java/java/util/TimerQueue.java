package java.util;

import java.lang.ref.WeakReference;

/** The tasks of a {@link Timer}, and the loop of its thread. It holds the timer weakly, to end when that is dropped. */
final class TimerQueue implements Runnable {
    /** How often a thread with no tasks looks whether its timer is still in use. */
    private static final long IDLE_MILLIS = 10_000;

    private final PriorityQueue<TimerTask> tasks =
            new PriorityQueue<>((a, b) -> a.due != b.due
                    ? Long.compare(a.due, b.due) : Long.compare(a.ticket, b.ticket));
    private final WeakReference<Timer> timer;
    private long tickets;
    private boolean cancelled;

    TimerQueue(Timer timer) {
        this.timer = new WeakReference<>(timer);
    }

    synchronized void add(TimerTask task, long due, long period, boolean hasFixedRate) {
        if (due < 0) {
            throw new IllegalArgumentException("Illegal execution time.");
        }
        if (cancelled) {
            throw new IllegalStateException("Timer already cancelled.");
        }
        synchronized (task.lock) {
            if (task.state != TimerTask.NEW) {
                throw new IllegalStateException("Task already scheduled or cancelled");
            }
            task.state = TimerTask.SCHEDULED;
        }
        // Halving an absurd period keeps the sums from overflowing.
        task.period = Math.min(period, Long.MAX_VALUE / 2);
        task.hasFixedRate = hasFixedRate;
        task.lastDue = due;
        enqueue(task, due);
        notify();
    }

    private void enqueue(TimerTask task, long due) {
        task.due = due;
        task.ticket = tickets++;
        tasks.add(task);
    }

    synchronized void cancel() {
        cancelled = true;
        tasks.clear();
        notify();
    }

    synchronized int purge() {
        int before = tasks.size();
        tasks.removeIf(task -> task.state == TimerTask.OVER);
        return before - tasks.size();
    }

    @Override
    public void run() {
        try {
            while (runNext()) {
                // The task is a local of runNext, so that it is not kept alive during the next wait.
            }
        } finally {
            cancel();
        }
    }

    private boolean runNext() {
        TimerTask task = awaitDue();
        if (task != null) {
            task.run();
        }
        return task != null;
    }

    /** Null when no task can ever come. */
    private synchronized TimerTask awaitDue() {
        while (!cancelled && (!tasks.isEmpty() || timer.get() != null)) {
            TimerTask task = tasks.peek();
            long now = System.currentTimeMillis();
            if (task == null || task.state == TimerTask.SCHEDULED && task.due > now) {
                rest(task == null ? IDLE_MILLIS : task.due - now);
            } else if (claim(tasks.poll(), now)) {
                return task;
            }
        }
        return null;
    }

    private void rest(long millis) {
        try {
            wait(millis);
        } catch (InterruptedException ignored) {
            // Only cancel ends a timer.
        }
    }

    private boolean claim(TimerTask task, long now) {
        synchronized (task.lock) {
            if (task.state == TimerTask.OVER) {
                return false;
            }
            task.lastDue = task.hasFixedRate || task.period == 0 ? task.due : now;
            if (task.period == 0) {
                task.state = TimerTask.OVER;
            } else {
                enqueue(task, task.lastDue + task.period);
            }
            return true;
        }
    }
}
