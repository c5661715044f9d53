package java.util.concurrent.locks;

import java.kvm.Parking;
import java.kvm.Turnstile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * The queue of a program's synchroniser. Only the first in line makes attempts, and the next makes one as soon as it is
 * first, which is how a shared release reaches them all. Its monitor guards the fields, and the {@link Sleepers}.
 */
final class Contenders extends Turnstile {
    /** Those in line who want to share. */
    private final Set<Thread> sharers = Collections.newSetFromMap(new IdentityHashMap<>(1));
    /** Those who count as last in line, and will be there as soon as they run. */
    private final LinkedHashSet<Sleepers.Sleeper> signalled = new LinkedHashSet<>();

    void acquire(BooleanSupplier attempt, boolean shares) {
        enter(shares);
        try {
            passUninterruptibly(attempt);
        } finally {
            leave(shares);
        }
    }

    boolean acquireWithin(BooleanSupplier attempt, boolean shares, long nanos) throws InterruptedException {
        enter(shares);
        try {
            return pass(attempt, nanos);
        } finally {
            leave(shares);
        }
    }

    private void enter(boolean shares) {
        Sleepers.Sleeper ahead;
        synchronized (this) {
            ahead = lastSignalled();
            if (shares) {
                sharers.add(Thread.currentThread());
            }
        }
        while (ahead != null && !ahead.isBack && ahead.thread.isAlive()) {
            Thread.yield();
        }
    }

    private synchronized void leave(boolean shares) {
        if (shares) {
            sharers.remove(Thread.currentThread());
        }
    }

    synchronized void expect(Sleepers.Sleeper sleeper) {
        signalled.add(sleeper);
        LockSupport.unpark(sleeper.thread);
    }

    void reacquire(Sleepers.Sleeper sleeper, BooleanSupplier attempt) {
        synchronized (this) {
            signalled.remove(sleeper);
            sleeper.isBack = true;
        }
        passUninterruptibly(attempt);
    }

    /** It drops those whose calls the host has cut short. */
    private synchronized Sleepers.Sleeper lastSignalled() {
        while (!signalled.isEmpty() && !signalled.getLast().thread.isAlive()) {
            signalled.removeLast();
        }
        return signalled.isEmpty() ? null : signalled.getLast();
    }

    boolean hasAny() {
        return isLocked() || lastSignalled() != null;
    }

    boolean hasPredecessors() {
        return hasAny() && !isHeldByCurrentThread();
    }

    synchronized Thread first() {
        Thread first = Parking.owner(this);
        List<Thread> others = first == null ? all() : null;
        return others == null || others.isEmpty() ? first : others.get(0);
    }

    synchronized List<Thread> all() {
        List<Thread> threads = threads();
        threads.addAll(Sleepers.threadsOf(signalled));
        return threads;
    }

    /** The latest comes first, as in Java SE. Null stands for both modes. */
    static List<Thread> list(Contenders line, Boolean shares) {
        if (line == null) {
            return new ArrayList<>();
        }
        synchronized (line) {
            List<Thread> threads = line.all();
            threads.removeIf(thread -> shares != null && line.sharers.contains(thread) != shares);
            Collections.reverse(threads);
            return threads;
        }
    }
}
