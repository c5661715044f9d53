package java.kvm;

/**
 * The VM's one way to park and wake threads. It records who owns and who waits for each lock and condition, which can be
 * any objects, so that a host can cut a call short without running its code. A wait can end early, so callers loop.
 */
public final class Parking {
    /** The timeout that never comes. */
    public static final long FOR_EVER = Long.MAX_VALUE;

    private Parking() {}

    /** Takes the thread's permit, or waits for one or for an interrupt. */
    public static native void park(long nanos);

    public static native void unpark(Thread thread);

    /** Notes what the running thread is about to park for. */
    public static native void setBlocker(Object blocker);

    /** The lock or condition that the thread waits for, or else what it has noted. */
    public static native Object blocker(Thread thread);

    /** Takes the lock so many times, unless another thread has it. */
    public static native boolean tryLock(Object lock, int times);

    /** Gives up one hold. After the last, a fair lock is handed to the thread that has waited longest. */
    public static native void unlock(Object lock, boolean fair);

    /** How many times the running thread holds the lock. */
    public static native int holds(Object lock);

    public static native boolean isLocked(Object lock);

    /** Null if the lock is free, or its owner has ended. */
    public static native Thread owner(Object lock);

    /** Waits until it is worth trying to take the lock again. The caller must then try, or the next waiter has no turn. */
    public static native void awaitLock(Object lock, boolean interruptible, long nanos);

    /** Gives up every hold on the lock, waits for a signal, and then waits as {@link #awaitLock} does. */
    public static native void awaitCondition(Object condition, Object lock, boolean fair, boolean interruptible, long nanos);

    /** Whether the running thread's last wait for a condition ended with a signal. */
    public static native boolean wasSignalled();

    /** Signals the thread that has waited longest, and tells whether there was one. The caller holds the lock. */
    public static native boolean signal(Object condition, Object lock);

    /** Counts the threads that wait for a lock or a condition, and stores as many as fit, unless the array is null. */
    public static native int waiters(Object lockOrCondition, Thread[] threads);
}
