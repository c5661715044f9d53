package java.util;

/** Work for a {@link Timer} to do, once or repeatedly. */
public abstract class TimerTask implements Runnable {
    static final int NEW = 0;
    static final int SCHEDULED = 1;
    static final int OVER = 2;

    /** Guards the state. The task's own monitor belongs to the program. */
    final Object lock = new Object();
    int state;
    /** On the wall clock. */
    long due;
    long lastDue;
    /** Zero for a task that runs once. */
    long period;
    boolean hasFixedRate;
    /** Orders tasks that are due at the same time. */
    long ticket;

    protected TimerTask() {}

    @Override
    public abstract void run();

    public boolean cancel() {
        synchronized (lock) {
            boolean wasScheduled = state == SCHEDULED;
            state = OVER;
            return wasScheduled;
        }
    }

    public long scheduledExecutionTime() {
        return lastDue;
    }
}
