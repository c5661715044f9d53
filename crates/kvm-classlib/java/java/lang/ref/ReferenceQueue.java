package java.lang.ref;

/**
 * Receives references that have been cleared. No thread is set aside to deliver them: whoever looks at any queue
 * first empties the collector's list.
 */
public class ReferenceQueue<T> {
    /** The collector wakes nobody, so a waiting thread looks again, ever more rarely up to this interval. */
    private static final long LONGEST_NAP_MILLIS = 256;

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
        for (long nap = 1; ; nap = Math.min(nap * 2, LONGEST_NAP_MILLIS)) {
            Reference<? extends T> reference = poll();
            long remaining = millis == 0 ? nap : millis - (System.nanoTime() - start) / 1_000_000;
            if (reference != null || remaining <= 0) {
                return reference;
            }
            awaitArrival(Math.min(nap, remaining));
        }
    }

    private synchronized void awaitArrival(long millis) throws InterruptedException {
        if (head == null) {
            wait(millis);
        }
    }

    final synchronized void add(Reference<?> reference) {
        reference.next = head == null ? reference : head;
        head = reference;
        notifyAll();
    }

    @SuppressWarnings("unchecked")
    private synchronized Reference<? extends T> take() {
        Reference<?> taken = head;
        if (taken != null) {
            head = taken.next == taken ? null : taken.next;
            taken.next = null;
        }
        return (Reference<? extends T>) taken;
    }

    static void deliverCleared() {
        for (Reference<?> cleared = popCleared(); cleared != null; cleared = popCleared()) {
            cleared.moveToQueue();
        }
    }

    private static native Reference<?> popCleared();
}
