import static probe.Probe.show;
import static probe.Probe.showKind;

import java.security.AccessController;
import java.security.PrivilegedAction;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** The small classes that libraries use in passing, often in their initialisers. */
public class Conveniences {
    @SuppressWarnings("removal")
    public static void main(String[] args) {
        show("privileged", () -> AccessController.doPrivileged((PrivilegedAction<String>) () -> "ran"));
        show("block", () -> "e\u0301\u03b1".replaceAll("\\p{InCombiningDiacriticalMarks}|\\P{InBasic_Latin}", "?"));

        AtomicIntegerArray ints = new AtomicIntegerArray(new int[] {1, 2});
        show("ints", () -> ints.getAndAdd(0, 5) + " " + ints.compareAndSet(1, 3, 4) + ints.decrementAndGet(1) + ints);
        AtomicLongArray longs = new AtomicLongArray(2);
        show("longs", () -> longs.updateAndGet(1, old -> old - 7) + " " + longs.getAndIncrement(1) + longs);
        AtomicReferenceArray<Object> objects = new AtomicReferenceArray<>(new String[] {"a"});
        show("objects", () -> objects.getAndSet(0, 1) + " " + objects);
        showKind("outside", () -> objects.get(1));
    }
}
