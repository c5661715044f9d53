package java.util.concurrent;

import java.kvm.Parking;
import java.kvm.Turnstile;

/** A gate that opens for good once it has been counted down to zero. */
public class CountDownLatch {
    private final Turnstile waiters = new Turnstile();
    private volatile int count;

    public CountDownLatch(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("count < 0");
        }
        this.count = count;
    }

    public void await() throws InterruptedException {
        awaitNanos(Parking.FOR_EVER);
    }

    public boolean await(long time, TimeUnit unit) throws InterruptedException {
        return awaitNanos(unit.toNanos(time));
    }

    private boolean awaitNanos(long nanos) throws InterruptedException {
        Turnstile.checkInterrupt();
        return count == 0 || waiters.pass(() -> count == 0, nanos);
    }

    public void countDown() {
        boolean opens = count > 0 && --count == 0; // No thread switch.
        if (opens) {
            waiters.wake();
        }
    }

    public long getCount() {
        return count;
    }

    @Override
    public String toString() {
        return super.toString() + "[Count = " + count + ']';
    }
}
