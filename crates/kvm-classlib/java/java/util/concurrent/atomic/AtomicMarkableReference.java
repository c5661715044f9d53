package java.util.concurrent.atomic;

/** A reference and a mark that threads update together. */
public class AtomicMarkableReference<V> {
    private volatile V reference;
    private volatile boolean mark;

    public AtomicMarkableReference(V reference, boolean mark) {
        this.reference = reference;
        this.mark = mark;
    }

    public V getReference() {
        return reference;
    }

    public boolean isMarked() {
        return mark;
    }

    public V get(boolean[] markHolder) {
        // No thread switch.
        markHolder[0] = mark;
        return reference;
    }

    public void set(V newReference, boolean newMark) {
        // No thread switch.
        reference = newReference;
        mark = newMark;
    }

    public boolean compareAndSet(V expected, V newReference, boolean expectedMark, boolean newMark) {
        // No thread switch.
        if (reference != expected || mark != expectedMark) {
            return false;
        }
        reference = newReference;
        mark = newMark;
        return true;
    }

    public boolean weakCompareAndSet(V expected, V newReference, boolean expectedMark, boolean newMark) {
        return compareAndSet(expected, newReference, expectedMark, newMark);
    }

    public boolean attemptMark(V expected, boolean newMark) {
        // No thread switch.
        if (reference != expected) {
            return false;
        }
        mark = newMark;
        return true;
    }
}
