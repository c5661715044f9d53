// stderr: WARNING: 3 of {9}
// stderr: SEVERE: failed
// stderr: java.lang.IllegalStateException: cause
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.security.AccessController;
import java.security.PrivilegedAction;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The small classes that libraries use in passing, often in their initialisers. */
public class Conveniences {
    @SuppressWarnings("removal")
    public static void main(String[] args) {
        Logger parent = Logger.getLogger("app");
        Logger child = Logger.getLogger("app.part.piece");
        show("levels", () -> child.isLoggable(Level.INFO) + " " + child.isLoggable(Level.FINE));
        parent.setLevel(Level.WARNING);
        show("inherited", () -> child.isLoggable(Level.INFO) + " " + child.getLevel() + " " + parent.getLevel());
        child.info(() -> "never made" + 1 / args.length);
        child.log(Level.WARNING, "{0} of {9}", 3);
        child.log(Level.SEVERE, "failed", new IllegalStateException("cause"));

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
