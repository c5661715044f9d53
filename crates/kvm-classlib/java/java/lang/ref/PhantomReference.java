package java.lang.ref;

/** Tells only that its object has gone. There is no finalisation, so the collector treats it as a weak reference. */
public class PhantomReference<T> extends Reference<T> {
    public PhantomReference(T referent, ReferenceQueue<? super T> queue) {
        super(referent, queue);
        WeakReference.announce(referent);
    }

    @Override
    public T get() {
        return null;
    }
}
