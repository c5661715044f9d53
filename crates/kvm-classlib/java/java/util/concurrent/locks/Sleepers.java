package java.util.concurrent.locks;

import java.kvm.Relief;
import java.kvm.Timeouts;
import java.kvm.Turnstile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The threads that wait for a condition of a program's synchroniser, which a subclass connects it to. */
abstract class Sleepers {
    private final LinkedHashSet<Sleeper> sleepers = new LinkedHashSet<>();

    static final class Sleeper {
        final Thread thread = Thread.currentThread();
        volatile boolean isSignalled;
        /** It has woken, and competes for the synchroniser. */
        volatile boolean isBack;
    }

    abstract Contenders line();

    abstract boolean isHeld();

    abstract long state();

    abstract boolean release(long state);

    abstract boolean tryAcquire(long state);

    /** It leaves out those whose calls the host has cut short. */
    static List<Thread> threadsOf(Set<Sleeper> sleepers) {
        List<Thread> threads = new ArrayList<>();
        for (Sleeper sleeper : sleepers) {
            if (sleeper.thread.isAlive()) {
                threads.add(sleeper.thread);
            }
        }
        return threads;
    }

    private void checkHeld() {
        if (!isHeld()) {
            throw new IllegalMonitorStateException();
        }
    }

    final List<Thread> threads() {
        checkHeld();
        synchronized (line()) {
            return threadsOf(sleepers);
        }
    }

    final void signal(boolean all) {
        checkHeld();
        Contenders line = line();
        synchronized (line) {
            for (boolean wantsMore = true; wantsMore && !sleepers.isEmpty();) {
                Sleeper sleeper = sleepers.removeFirst();
                sleeper.isSignalled = true;
                line.expect(sleeper);
                wantsMore = all || !sleeper.thread.isAlive();
            }
        }
    }

    /** Tells whether a signal ended the wait. */
    final boolean await(long nanos) throws InterruptedException {
        Turnstile.checkInterrupt();
        boolean signalled = pause(true, nanos);
        // A signal that came before the interrupt must not be lost.
        if (!signalled) {
            Turnstile.checkInterrupt();
        }
        return signalled;
    }

    final long awaitNanos(long nanos) throws InterruptedException {
        long start = System.nanoTime();
        await(nanos);
        return Math.max(nanos, 0) - (System.nanoTime() - start);
    }

    /** It leaves an interrupt pending. */
    final boolean pause(boolean interruptible, long nanos) {
        checkHeld();
        Contenders line = line();
        Sleeper sleeper = new Sleeper();
        long state = state();
        synchronized (line) {
            sleepers.add(sleeper);
        }
        try {
            if (!release(state)) {
                throw new IllegalMonitorStateException();
            }
            sleep(sleeper, interruptible, nanos);
        } finally {
            synchronized (line) {
                sleepers.remove(sleeper);
            }
        }
        line.reacquire(sleeper, () -> tryAcquire(state));
        return sleeper.isSignalled;
    }

    private void sleep(Sleeper sleeper, boolean interruptible, long nanos) {
        boolean wasInterrupted = false;
        boolean isRelieved = Relief.begin();
        long start = Timeouts.start(nanos);
        for (long left = nanos; left > 0 && !sleeper.isSignalled && !(wasInterrupted && interruptible);) {
            LockSupport.parkNanos(this, left);
            wasInterrupted |= Thread.interrupted();
            left = Timeouts.left(nanos, start);
        }
        Relief.end(isRelieved);
        if (wasInterrupted) {
            sleeper.thread.interrupt();
        }
    }
}
