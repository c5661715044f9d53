import static probe.Probe.show;
import static probe.Probe.showKind;

/** Hooks run once the last thread has ended, side by side, and nobody waits for the threads that they start. */
public class ShutdownHooks {
    static volatile boolean firstHasBegun;

    static void spinUntilFirstHasBegun() {
        while (!firstHasBegun) {
            Thread.yield();
        }
    }

    public static void main(String[] args) {
        Runtime runtime = Runtime.getRuntime();
        Thread main = Thread.currentThread();
        Thread first = new Thread(() -> {
            System.out.println("first hook, with main alive: " + main.isAlive());
            showKind("add meanwhile", () -> runtime.addShutdownHook(new Thread()));
            show("remove meanwhile", () -> runtime.removeShutdownHook(main));
            firstHasBegun = true;
        });
        Thread second = new Thread(() -> {
            spinUntilFirstHasBegun();
            new Thread(() -> pause(1_000_000)).start();
            System.out.println("second hook");
        });
        Thread removed = new Thread(() -> System.out.println("removed hook"));
        for (Thread hook : new Thread[] {second, removed, first}) {
            runtime.addShutdownHook(hook);
        }
        show("remove", () -> runtime.removeShutdownHook(removed));
        show("remove again", () -> runtime.removeShutdownHook(removed));
        show("remove null", () -> runtime.removeShutdownHook(null));
        showKind("add twice", () -> runtime.addShutdownHook(first));
        showKind("add running", () -> runtime.addShutdownHook(main));
        showKind("add null", () -> runtime.addShutdownHook(null));
        new Thread(() -> {
            while (main.isAlive()) {
                pause(1);
            }
            System.out.println("last thread");
        }).start();
    }

    static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
