package java.kvm.midp;

import java.util.ArrayDeque;
import java.util.ArrayList;

/** The one thread that calls the MIDlet, and its queue. No code of the MIDlet's runs under the queue's lock. */
public final class Events {
    private static final ArrayDeque<Runnable> QUEUE = new ArrayDeque<>();
    /** The soonest first. */
    private static final ArrayList<Delayed> DELAYED = new ArrayList<>();

    private static Thread thread;

    private Events() {}

    /** An event that joins the queue later. */
    public static final class Delayed {
        private final long due;
        private final Runnable event;
        private boolean isCancelled;

        private Delayed(long due, Runnable event) {
            this.due = due;
            this.event = event;
        }

        public void cancel() {
            synchronized (QUEUE) {
                isCancelled = true;
                DELAYED.remove(this);
            }
        }

        private void run() {
            if (!isCancelled) {
                event.run();
            }
        }
    }

    /** Starts the event thread. An earlier one ends when its present event does. */
    public static void start() {
        thread = new Thread(Events::serve, "events");
        thread.start();
    }

    public static boolean isEventThread() {
        return Thread.currentThread() == thread;
    }

    /** Whether the event thread waits for a monitor. */
    public static boolean isBlocked() {
        return thread.getState() == Thread.State.BLOCKED;
    }

    public static void post(Runnable event) {
        synchronized (QUEUE) {
            QUEUE.add(event);
            QUEUE.notifyAll();
        }
    }

    public static Delayed postAfter(long millis, Runnable event) {
        Delayed delayed = new Delayed(Device.millis() + millis, event);
        synchronized (QUEUE) {
            int index = DELAYED.size();
            while (index > 0 && DELAYED.get(index - 1).due > delayed.due) {
                index--;
            }
            DELAYED.add(index, delayed);
            QUEUE.notifyAll();
        }
        return delayed;
    }

    /** Runs a callback. What it throws is logged, and the MIDlet goes on. */
    public static void guard(Runnable callback) {
        try {
            callback.run();
        } catch (Throwable thrown) {
            report(thrown);
        }
    }

    public static void report(Throwable thrown) {
        try {
            System.err.print("Exception in a callback: ");
            thrown.printStackTrace();
        } catch (Throwable again) {
            // The heap is full, or the exception's own toString throws. The event thread must outlive both.
        }
    }

    private static void serve() {
        while (isEventThread()) {
            try {
                take().run();
            } catch (InterruptedException ignored) {
                // A MIDlet can interrupt this thread, but not end it.
            } catch (Throwable thrown) {
                report(thrown);
            }
        }
    }

    private static Runnable take() throws InterruptedException {
        synchronized (QUEUE) {
            while (true) {
                long wait = DELAYED.isEmpty() ? 0 : DELAYED.get(0).due - Device.millis();
                if (wait <= 0 && !DELAYED.isEmpty()) {
                    QUEUE.add(DELAYED.remove(0)::run);
                } else if (QUEUE.isEmpty()) {
                    QUEUE.wait(wait);
                } else {
                    return QUEUE.remove();
                }
            }
        }
    }
}
