package java.kvm;

import java.util.concurrent.TimeUnit;

/** The arithmetic of timeouts in nanoseconds. One that is {@link Parking#FOR_EVER} never reads the clock. */
public final class Timeouts {
    private Timeouts() {}

    /** What to give {@link #left} for a timeout that begins now. */
    public static long start(long nanos) {
        return nanos == Parking.FOR_EVER || nanos <= 0 ? 0 : System.nanoTime();
    }

    public static long left(long nanos, long start) {
        return nanos == Parking.FOR_EVER || nanos <= 0 ? nanos : nanos - (System.nanoTime() - start);
    }

    public static long until(long deadlineMillis) {
        long now = System.currentTimeMillis();
        return deadlineMillis <= now ? 0 : TimeUnit.MILLISECONDS.toNanos(deadlineMillis - now);
    }
}
