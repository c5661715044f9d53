package java.kvm.files;

import java.kvm.LastHook;
import java.util.LinkedHashSet;
import java.util.Set;

/** The files that go when the program ends, after its shutdown hooks. It is added as one, which the VM runs last. */
public final class ExitDeletions extends Thread implements LastHook {
    private static ExitDeletions pending;

    private final Set<String> paths = new LinkedHashSet<>();

    private ExitDeletions() {
        super(null, null, "Deletions", 0, false);
    }

    public static synchronized void add(String path) {
        // Without the grant, this is what throws.
        java.kvm.io.Files.query(path, java.kvm.io.Files.KIND);
        if (pending == null) {
            ExitDeletions hook = new ExitDeletions();
            Runtime.getRuntime().addShutdownHook(hook);
            pending = hook;
        }
        pending.paths.add(path);
    }

    @Override
    public void run() {
        synchronized (ExitDeletions.class) {
            pending = null;
        }
        String[] all = paths.toArray(new String[0]);
        for (int i = all.length - 1; i >= 0; i--) {
            java.kvm.io.Files.delete(all[i]);
        }
    }
}
