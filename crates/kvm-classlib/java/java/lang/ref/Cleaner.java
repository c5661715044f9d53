package java.lang.ref;

import java.kvm.Daemons;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;

/** Runs actions after their objects have gone, on a daemon thread. That ends when the cleaner has gone too, and none is left. */
public final class Cleaner {
    private static int threadsMade;

    private final Chores chores = new Chores();

    /** A registered action. */
    public interface Cleanable {
        /** Runs the action and unregisters it, unless that has been done. */
        void clean();
    }

    /** What the thread holds, which must not reach the cleaner. */
    private static final class Chores implements Runnable {
        final ReferenceQueue<Object> queue = new ReferenceQueue<>();
        /** A list keeps the references alive until they are cleaned. */
        private Chore first;

        synchronized void add(Chore chore) {
            chore.later = first;
            if (first != null) {
                first.earlier = chore;
            }
            first = chore;
        }

        /** Gives the action, or null if it has been taken. */
        synchronized Runnable take(Chore chore) {
            Runnable action = chore.action;
            if (action != null) {
                if (chore.earlier != null) {
                    chore.earlier.later = chore.later;
                } else {
                    first = chore.later;
                }
                if (chore.later != null) {
                    chore.later.earlier = chore.earlier;
                }
                chore.action = null;
                chore.earlier = chore.later = null;
            }
            return action;
        }

        @Override
        public void run() {
            while (first != null) {
                cleanNext();
            }
        }

        /** This has a frame of its own, so that the last action is not kept alive during the next wait. */
        private void cleanNext() {
            try {
                ((Chore) queue.remove()).clean();
            } catch (Throwable ignored) {
                // As specified. An interrupt is ignored too.
            }
        }
    }

    private static final class Chore extends PhantomReference<Object> implements Cleanable {
        private final Chores chores;
        Runnable action;
        Chore earlier;
        Chore later;

        Chore(Object object, Chores chores, Runnable action) {
            super(object, chores.queue);
            this.chores = chores;
            this.action = action;
            chores.add(this);
        }

        @Override
        public void clean() {
            Runnable taken = chores.take(this);
            if (taken != null) {
                // If it is the last, this wakes the thread, which then ends.
                if (chores.first == null) {
                    super.enqueue();
                }
                super.clear();
                taken.run();
            }
        }

        @Override
        public void clear() {
            if (chores.take(this) != null) {
                super.clear();
            }
        }

        @Override
        public boolean isEnqueued() {
            throw new UnsupportedOperationException("isEnqueued");
        }

        @Override
        public boolean enqueue() {
            throw new UnsupportedOperationException("enqueue");
        }
    }

    /** The cleaner is itself registered, so that the list is never empty while more can be added. */
    private Cleaner() {
        new Chore(this, chores, Thread::yield);
    }

    public static Cleaner create() {
        Cleaner cleaner = new Cleaner();
        Daemons.start("Cleaner-" + threadsMade++, Thread.MAX_PRIORITY - 2, cleaner.chores);
        return cleaner;
    }

    public static Cleaner create(ThreadFactory threadFactory) {
        Objects.requireNonNull(threadFactory, "threadFactory");
        Cleaner cleaner = new Cleaner();
        Thread thread = threadFactory.newThread(cleaner.chores);
        thread.setDaemon(true);
        thread.start();
        return cleaner;
    }

    public Cleanable register(Object object, Runnable action) {
        Objects.requireNonNull(object, "obj");
        Objects.requireNonNull(action, "action");
        return new Chore(object, chores, action);
    }
}
