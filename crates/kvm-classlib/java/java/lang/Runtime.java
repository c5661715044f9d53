package java.lang;

/** The running VM. */
public class Runtime {
    private static final Runtime INSTANCE = new Runtime();

    private Runtime() {}

    public static Runtime getRuntime() {
        return INSTANCE;
    }

    public void exit(int status) {
        stop(status);
    }

    public void halt(int status) {
        stop(status);
    }

    static native void stop(int status);

    /** One, since all Java threads share one thread of the host. */
    public int availableProcessors() {
        return 1;
    }

    public void gc() {
        System.gc();
    }

    public native long freeMemory();

    public native long totalMemory();

    public native long maxMemory();
}
