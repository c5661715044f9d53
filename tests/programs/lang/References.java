import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;

/** Weak and soft references, interning and identity hashes across collections. */
public class References {
    public static void main(String[] args) throws Exception {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Object kept = new Object();
        int hash = kept.hashCode();
        String interned = new StringBuilder("made at ").append("run time").toString().intern();
        Reference<Object> alive = new WeakReference<>(kept, queue);
        Reference<Object> dead = new WeakReference<>(new Object(), queue);
        Reference<Object> soft = new SoftReference<>(new int[10]);
        System.gc();
        System.out.println((alive.get() == kept) + " " + dead.get() + " " + (soft.get() != null));
        System.out.println((queue.remove() == dead) + " " + queue.poll() + " " + queue.remove(5));
        System.out.println(dead.enqueue() + " " + alive.enqueue() + " " + alive.get() + " " + (queue.poll() == alive));
        System.out.println((hash == System.identityHashCode(kept)) + " " + System.identityHashCode(null));
        System.out.println(interned == "made at run time");
        System.out.println(new String("made at run time").intern() == interned);
    }
}
