package java.kvm;

/** Starts the library's own threads. They are in the system group, inherit nothing, and programs do not count them. */
public abstract class Daemons {
    private static Daemons instance;

    /** {@code ThreadGroup} makes the one instance as it is initialised. */
    protected Daemons() {
        instance = this;
    }

    public static Thread start(String name, int priority, Runnable task) {
        if (instance == null) {
            Thread.currentThread().getThreadGroup();
        }
        return instance.launch(name, priority, task);
    }

    protected abstract Thread launch(String name, int priority, Runnable task);
}
