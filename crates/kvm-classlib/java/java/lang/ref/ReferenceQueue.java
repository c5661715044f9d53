package java.lang.ref;

/**
 * Receives references that have been cleared. No thread is set aside to deliver them: whoever looks at any queue
 * first empties the collector's list, and the VM wakes a waiting thread to do so.
 */
public class ReferenceQueue<T> {
    /** The VM tells the threads that wait for the collector by the class of their monitor. */
    private static final class Lock {}

    private final Lock lock = new Lock();
    private Reference<?> head;

    public ReferenceQueue() {}

    public Reference<? extends T> poll() {
        deliverCleared();
        return head == null ? null : take();
    }

    public Reference<? extends T> remove() throws InterruptedException {
        return remove(0);
    }

    public Reference<? extends T> remove(long millis) throws InterruptedException {
        if (millis < 0) {
            throw new IllegalArgumentException("Negative timeout value");
        }
        long start = System.nanoTime();
        while (true) {
            Reference<? extends T> reference = poll();
            long remaining = millis == 0 ? 0 : millis - (System.nanoTime() - start) / 1_000_000;
            if (reference != null || millis != 0 && remaining <= 0) {
                return reference;
            }
            awaitArrival(remaining);
        }
    }

    private void awaitArrival(long millis) throws InterruptedException {
        synchronized (lock) {
            if (head == null) {
                wakeWhenCleared(lock);
                lock.wait(millis);
            }
        }
    }

    final void add(Reference<?> reference) {
        synchronized (lock) {
            reference.next = head == null ? reference : head;
            head = reference;
            lock.notifyAll();
        }
    }

    @SuppressWarnings("unchecked")
    private Reference<? extends T> take() {
        synchronized (lock) {
            Reference<?> taken = head;
            if (taken != null) {
                head = taken.next == taken ? null : taken.next;
                taken.next = null;
            }
            return (Reference<? extends T>) taken;
        }
    }

    static void deliverCleared() {
        for (Reference<?> cleared = popCleared(); cleared != null; cleared = popCleared()) {
            cleared.moveToQueue();
        }
    }

    private static native Reference<?> popCleared();

    private static native void wakeWhenCleared(Object lock);
}
