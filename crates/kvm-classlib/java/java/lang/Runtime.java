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

    /** One unless the host says otherwise, since all Java threads share one thread of the host. */
    public native int availableProcessors();

    public void gc() {
        System.gc();
    }

    public native long freeMemory();

    public native long totalMemory();

    public native long maxMemory();
}
