package java.util;

import java.lang.ref.Reference;

/** Runs tasks at set times, one after another, on a thread of its own. */
public class Timer {
    private static int unnamed;

    private final TimerQueue queue = new TimerQueue(this);

    public Timer() {
        this(false);
    }

    public Timer(boolean isDaemon) {
        this("Timer-" + unnamed++, isDaemon);
    }

    public Timer(String name) {
        this(name, false);
    }

    public Timer(String name, boolean isDaemon) {
        Thread thread = new Thread(queue, name);
        thread.setDaemon(isDaemon);
        thread.start();
    }

    public void schedule(TimerTask task, long delay) {
        add(task, after(delay), 0, false);
    }

    public void schedule(TimerTask task, Date time) {
        add(task, time.getTime(), 0, false);
    }

    public void schedule(TimerTask task, long delay, long period) {
        add(task, after(delay), checkPeriod(period), false);
    }

    public void schedule(TimerTask task, Date first, long period) {
        add(task, first.getTime(), checkPeriod(period), false);
    }

    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        add(task, after(delay), checkPeriod(period), true);
    }

    public void scheduleAtFixedRate(TimerTask task, Date first, long period) {
        add(task, first.getTime(), checkPeriod(period), true);
    }

    public void cancel() {
        queue.cancel();
    }

    public int purge() {
        return queue.purge();
    }

    private void add(TimerTask task, long due, long period, boolean hasFixedRate) {
        queue.add(task, due, period, hasFixedRate);
        // Were the timer collected sooner, its thread would end and refuse the task.
        Reference.reachabilityFence(this);
    }

    private static long after(long delay) {
        if (delay < 0) {
            throw new IllegalArgumentException("Negative delay.");
        }
        return System.currentTimeMillis() + delay;
    }

    private static long checkPeriod(long period) {
        if (period <= 0) {
            throw new IllegalArgumentException("Non-positive period.");
        }
        return period;
    }
}
