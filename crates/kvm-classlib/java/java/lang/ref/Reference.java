package java.lang.ref;

/** A reference that does not keep its object alive. The collector knows the first three fields by their position. */
public abstract class Reference<T> {
    /** Only natives read it, since the incremental collector has to know. */
    Object referent;
    /** The collector's link in its list of references that it has cleared. */
    Reference<?> pending;
    /** Null once this has been queued. */
    ReferenceQueue<? super T> queue;
    /** The link in the queue, where the last one points to itself. Null while this is in no queue. */
    Reference<?> next;

    Reference(T referent, ReferenceQueue<? super T> queue) {
        this.referent = referent;
        this.queue = queue;
    }

    public native T get();

    public final native boolean refersTo(T object);

    public void clear() {
        referent = null;
    }

    public boolean isEnqueued() {
        ReferenceQueue.deliverCleared();
        return next != null;
    }

    public boolean enqueue() {
        ReferenceQueue.deliverCleared();
        referent = null;
        return moveToQueue();
    }

    final boolean moveToQueue() {
        ReferenceQueue<? super T> target = queue;
        queue = null;
        if (target != null) {
            target.add(this);
        }
        return target != null;
    }

    /** Being an argument keeps the object alive up to here. */
    public static void reachabilityFence(Object object) {}

    @Override
    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }
}
