package java.util.concurrent;

import java.kvm.Parking;
import java.kvm.Turnstile;

/** A barrier that parties can join and leave. A child that has parties is one party of its parent. */
public class Phaser {
    private static final int MOST_PARTIES = 0xFFFF;

    private final Phaser parent;
    private final Phaser root;
    private final Progress progress;
    private int parties;
    private int unarrived;
    /** The phase that {@link #unarrived} is for. A child catches up when it is next used. */
    private int countedPhase;

    /** What a tree of phasers shares. Its monitor guards all their fields. */
    private static final class Progress {
        /** Negative once it has terminated. */
        volatile int phase;
        /** Every party has arrived, and the last is running {@link Phaser#onAdvance}. */
        boolean isAdvancing;
        /** Those who wait for this phase to end, or null. */
        Turnstile waiters;

        void moveTo(int next) {
            phase = next;
            isAdvancing = false;
            if (waiters != null) {
                waiters.wake();
                waiters = null;
            }
        }

        /** Null if the phase is over. */
        synchronized Turnstile lineFor(int awaited) {
            return phase != awaited ? null : waiters != null ? waiters : (waiters = new RelievedTurnstile());
        }
    }

    public Phaser() {
        this(null, 0);
    }

    public Phaser(int parties) {
        this(null, parties);
    }

    public Phaser(Phaser parent) {
        this(parent, 0);
    }

    public Phaser(Phaser parent, int parties) {
        if (parties < 0 || parties > MOST_PARTIES) {
            throw new IllegalArgumentException("Illegal number of parties");
        }
        this.parent = parent;
        root = parent == null ? this : parent.root;
        progress = parent == null ? new Progress() : parent.progress;
        if (parties > 0 && enrol(parties) < 0) {
            this.parties = unarrived = parties;
        }
    }

    private void catchUp() {
        int phase = progress.phase;
        if (phase >= 0 && countedPhase != phase) {
            countedPhase = phase;
            unarrived = parties;
        }
    }

    public int register() {
        return enrol(1);
    }

    public int bulkRegister(int count) {
        if (count < 0) {
            throw new IllegalArgumentException();
        }
        return count == 0 ? progress.phase : enrol(count);
    }

    private int enrol(int count) {
        for (;;) {
            int phase;
            synchronized (progress) {
                phase = progress.phase;
                if (tryEnrol(count) || phase < 0) {
                    return phase;
                }
            }
            awaitEnd(phase);
        }
    }

    /** False if all have arrived, so that newcomers must wait for the next phase. */
    private boolean tryEnrol(int count) {
        catchUp();
        if (count > MOST_PARTIES - parties) {
            throw new IllegalStateException("Attempt to register more than 65535 parties for " + describe());
        }
        if (progress.phase < 0 || progress.isAdvancing
                || (parties > 0 ? unarrived == 0 : parent != null && !parent.tryEnrol(1))) {
            return false;
        }
        parties += count;
        unarrived += count;
        return true;
    }

    public int arrive() {
        return arrive(false, false);
    }

    public int arriveAndDeregister() {
        return arrive(true, false);
    }

    public int arriveAndAwaitAdvance() {
        return arrive(false, true);
    }

    private int arrive(boolean leaves, boolean waits) {
        int phase;
        boolean isLast;
        synchronized (progress) {
            phase = progress.phase;
            if (phase < 0) {
                return phase;
            }
            isLast = countArrival(leaves);
        }
        if (!isLast) {
            return waits ? awaitEnd(phase) : phase;
        }
        int next = phase + 1 & Integer.MAX_VALUE;
        boolean terminates = root.onAdvance(phase, root.parties);
        synchronized (progress) {
            if (progress.phase < 0) {
                return waits ? progress.phase : phase;
            }
            progress.moveTo(terminates ? next | Integer.MIN_VALUE : next);
        }
        return waits ? next : phase;
    }

    /** Tells whether it was the last in the whole tree. */
    private boolean countArrival(boolean leaves) {
        catchUp();
        if (unarrived == 0) {
            throw new IllegalStateException("Attempted arrival of unregistered party for " + describe());
        }
        parties -= leaves ? 1 : 0;
        if (--unarrived > 0) {
            return false;
        }
        return parent != null ? parent.countArrival(parties == 0) : (progress.isAdvancing = true);
    }

    public int awaitAdvance(int phase) {
        return phase < 0 ? phase : awaitEnd(phase);
    }

    private int awaitEnd(int phase) {
        Turnstile line = progress.lineFor(phase);
        if (line != null) {
            line.passUninterruptibly(() -> progress.phase != phase);
        }
        return progress.phase;
    }

    public int awaitAdvanceInterruptibly(int phase) throws InterruptedException {
        awaitEndWithin(phase, Parking.FOR_EVER);
        return phase < 0 ? phase : progress.phase;
    }

    public int awaitAdvanceInterruptibly(int phase, long time, TimeUnit unit)
            throws InterruptedException, TimeoutException {
        if (!awaitEndWithin(phase, unit.toNanos(time))) {
            throw new TimeoutException();
        }
        return phase < 0 ? phase : progress.phase;
    }

    private boolean awaitEndWithin(int phase, long nanos) throws InterruptedException {
        Turnstile line = phase < 0 ? null : progress.lineFor(phase);
        return line == null || line.pass(() -> progress.phase != phase, nanos) || progress.phase != phase;
    }

    public void forceTermination() {
        synchronized (progress) {
            root.catchUp();
            progress.moveTo(progress.phase | Integer.MIN_VALUE);
        }
    }

    protected boolean onAdvance(int phase, int registeredParties) {
        return registeredParties == 0;
    }

    public final int getPhase() {
        return progress.phase;
    }

    public boolean isTerminated() {
        return progress.phase < 0;
    }

    public int getRegisteredParties() {
        return parties;
    }

    public int getArrivedParties() {
        synchronized (progress) {
            catchUp();
            return parties - unarrived;
        }
    }

    public int getUnarrivedParties() {
        synchronized (progress) {
            catchUp();
            return unarrived;
        }
    }

    public Phaser getParent() {
        return parent;
    }

    public Phaser getRoot() {
        return root;
    }

    private String describe() {
        synchronized (progress) {
            catchUp();
            return super.toString() + "[phase = " + progress.phase + " parties = " + parties + " arrived = "
                    + (parties - unarrived) + ']';
        }
    }

    @Override
    public String toString() {
        return describe();
    }
}
