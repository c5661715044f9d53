package java.lang;

/** The running VM. */
public class Runtime {
    private static final Runtime INSTANCE = new Runtime();

    /** Runs the shutdown hooks. Null until the program adds one. */
    static Runnable shutdown;

    private Runtime() {}

    public static Runtime getRuntime() {
        return INSTANCE;
    }

    public void exit(int status) {
        shutDown(status);
    }

    static void shutDown(int status) {
        try {
            if (shutdown != null) {
                shutdown.run();
            }
        } finally {
            stop(status);
        }
    }

    public void addShutdownHook(Thread hook) {
        Shutdown.get().add(hook);
    }

    public boolean removeShutdownHook(Thread hook) {
        return Shutdown.get().remove(hook);
    }

    public void halt(int status) {
        stop(status);
    }

    static native void stop(int status);

    /** One unless the host says otherwise, since all Java threads share one thread of the host. */
    public native int availableProcessors();

    public void gc() {
        System.gc();
    }

    public native long freeMemory();

    public native long totalMemory();

    public native long maxMemory();
}
