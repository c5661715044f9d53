package java.util.concurrent.locks;

import java.kvm.Parking;
import java.kvm.Timeouts;
import java.util.Objects;

/** Parks and unparks threads. Each thread has one permit, which an unpark gives and a park takes. */
public final class LockSupport {
    private LockSupport() {}

    public static void unpark(Thread thread) {
        if (thread != null) {
            Parking.unpark(thread);
        }
    }

    public static void park() {
        Parking.park(Parking.FOR_EVER);
    }

    public static void parkNanos(long nanos) {
        if (nanos > 0) {
            Parking.park(nanos);
        }
    }

    public static void parkUntil(long deadlineMillis) {
        Parking.park(Timeouts.until(deadlineMillis));
    }

    public static void park(Object blocker) {
        park(blocker, Parking.FOR_EVER);
    }

    public static void parkNanos(Object blocker, long nanos) {
        if (nanos > 0) {
            park(blocker, nanos);
        }
    }

    public static void parkUntil(Object blocker, long deadlineMillis) {
        park(blocker, Timeouts.until(deadlineMillis));
    }

    private static void park(Object blocker, long nanos) {
        setCurrentBlocker(blocker);
        Parking.park(nanos);
        setCurrentBlocker(null);
    }

    public static void setCurrentBlocker(Object blocker) {
        Parking.setBlocker(blocker);
    }

    public static Object getBlocker(Thread thread) {
        return Parking.blocker(Objects.requireNonNull(thread));
    }
}
