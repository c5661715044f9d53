package java.util.concurrent;

import java.kvm.Parking;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/** A point where a number of threads wait for each other, round after round. */
public class CyclicBarrier {
    private static final int TIMED_OUT = -1;

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition roundEnded = lock.newCondition();
    private final int parties;
    private final Runnable action;
    private volatile Round round = new Round();

    private static final class Round {
        int arrivals;
        boolean isBroken;
    }

    public CyclicBarrier(int parties) {
        this(parties, null);
    }

    public CyclicBarrier(int parties, Runnable action) {
        if (parties <= 0) {
            throw new IllegalArgumentException();
        }
        this.parties = parties;
        this.action = action;
    }

    public int await() throws InterruptedException, BrokenBarrierException {
        return arrive(Parking.FOR_EVER);
    }

    public int await(long time, TimeUnit unit) throws InterruptedException, BrokenBarrierException, TimeoutException {
        int index = arrive(unit.toNanos(time));
        if (index == TIMED_OUT) {
            throw new TimeoutException();
        }
        return index;
    }

    private int arrive(long nanos) throws InterruptedException, BrokenBarrierException {
        lock.lock();
        Round joined = round;
        try {
            if (!joined.isBroken && Thread.interrupted()) {
                throw new InterruptedException();
            }
            int index = parties - ++joined.arrivals;
            if (index == 0 && !joined.isBroken) {
                if (action != null) {
                    action.run();
                }
                round = new Round();
                roundEnded.signalAll();
            }
            return awaitEnd(joined, nanos) ? index : TIMED_OUT;
        } finally {
            // Whoever leaves a round that has not ended breaks it.
            if (round == joined) {
                joined.isBroken = true;
                roundEnded.signalAll();
            }
            lock.unlock();
        }
    }

    private boolean awaitEnd(Round joined, long nanos) throws InterruptedException, BrokenBarrierException {
        while (round == joined && !joined.isBroken) {
            if (nanos <= 0) {
                return false;
            }
            try {
                long left = roundEnded.awaitNanos(nanos);
                nanos = nanos == Parking.FOR_EVER ? nanos : left;
            } catch (InterruptedException interrupt) {
                if (round == joined && !joined.isBroken) {
                    throw interrupt;
                }
                Thread.currentThread().interrupt();
            }
        }
        if (joined.isBroken) {
            throw new BrokenBarrierException();
        }
        return true;
    }

    public void reset() {
        lock.lock();
        try {
            round.isBroken = true;
            round = new Round();
            roundEnded.signalAll();
        } finally {
            lock.unlock();
        }
    }

    public int getParties() {
        return parties;
    }

    public boolean isBroken() {
        return round.isBroken;
    }

    public int getNumberWaiting() {
        Round current = round;
        return current.isBroken ? 0 : current.arrivals;
    }
}
