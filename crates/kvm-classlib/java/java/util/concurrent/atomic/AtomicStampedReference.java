package java.util.concurrent.atomic;

/** A reference and a stamp that threads update together. */
public class AtomicStampedReference<V> {
    private volatile V reference;
    private volatile int stamp;

    public AtomicStampedReference(V reference, int stamp) {
        this.reference = reference;
        this.stamp = stamp;
    }

    public V getReference() {
        return reference;
    }

    public int getStamp() {
        return stamp;
    }

    public V get(int[] stampHolder) {
        // No thread switch.
        stampHolder[0] = stamp;
        return reference;
    }

    public void set(V newReference, int newStamp) {
        // No thread switch.
        reference = newReference;
        stamp = newStamp;
    }

    public boolean compareAndSet(V expected, V newReference, int expectedStamp, int newStamp) {
        // No thread switch.
        if (reference != expected || stamp != expectedStamp) {
            return false;
        }
        reference = newReference;
        stamp = newStamp;
        return true;
    }

    public boolean weakCompareAndSet(V expected, V newReference, int expectedStamp, int newStamp) {
        return compareAndSet(expected, newReference, expectedStamp, newStamp);
    }

    public boolean attemptStamp(V expected, int newStamp) {
        // No thread switch.
        if (reference != expected) {
            return false;
        }
        stamp = newStamp;
        return true;
    }
}
