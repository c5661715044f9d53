package java.util;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/** The tasks of a {@link Timer}, and the loop of its thread. It holds the timer weakly, to end when that is dropped. */
final class TimerQueue implements Runnable {
    private final PriorityQueue<TimerTask> tasks =
            new PriorityQueue<>((a, b) -> a.due != b.due
                    ? Long.compare(a.due, b.due) : Long.compare(a.ticket, b.ticket));
    /** A thread with no tasks waits here, where both the collector and {@link #wake} can reach it. */
    private final ReferenceQueue<Timer> news = new ReferenceQueue<>();
    private final WeakReference<Timer> timer;
    private boolean isIdle;
    private long tickets;
    private boolean cancelled;

    TimerQueue(Timer timer) {
        this.timer = new WeakReference<>(timer, news);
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
        wake();
    }

    private void wake() {
        if (isIdle) {
            new WeakReference<>(null, news).enqueue();
            isIdle = false;
        }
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
        wake();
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

    /** False when no task can ever come. */
    private boolean runNext() {
        TimerTask task;
        synchronized (this) {
            task = awaitDue();
            if (task == null && (cancelled || timer.refersTo(null))) {
                return false;
            }
            isIdle = task == null;
        }
        if (task != null) {
            task.run();
        } else {
            awaitNews();
        }
        return true;
    }

    /** Null when there are no tasks. */
    private TimerTask awaitDue() {
        while (!tasks.isEmpty()) {
            TimerTask task = tasks.peek();
            long now = System.currentTimeMillis();
            if (task.state == TimerTask.SCHEDULED && task.due > now) {
                rest(task.due - now);
            } else if (claim(tasks.poll(), now)) {
                return task;
            }
        }
        return null;
    }

    private void awaitNews() {
        try {
            news.remove();
        } catch (InterruptedException ignored) {
            // Only cancel ends a timer.
        }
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
