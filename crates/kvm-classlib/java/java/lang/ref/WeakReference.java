package java.lang.ref;

/** The collector clears this when nothing stronger reaches its object. */
public class WeakReference<T> extends Reference<T> {
    public WeakReference(T referent) {
        this(referent, null);
    }

    public WeakReference(T referent, ReferenceQueue<? super T> queue) {
        super(referent, queue);
        announce(referent);
    }

    /** A System.gc() that finds every announced object to be in use can spare itself a full collection. */
    static native void announce(Object referent);
}
