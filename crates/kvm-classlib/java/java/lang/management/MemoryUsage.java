package java.lang.management;

/** The sizes of some memory, in bytes. The first and the last are -1 if there is no such thing. */
public class MemoryUsage {
    private final long init;
    private final long used;
    private final long committed;
    private final long max;

    public MemoryUsage(long init, long used, long committed, long max) {
        this.init = init;
        this.used = used;
        this.committed = committed;
        this.max = max;
        if (init < -1 || max < -1 || used < 0 || used > committed || max != -1 && committed > max) {
            throw new IllegalArgumentException("impossible sizes: " + describe());
        }
    }

    public long getInit() {
        return init;
    }

    public long getUsed() {
        return used;
    }

    public long getCommitted() {
        return committed;
    }

    public long getMax() {
        return max;
    }

    public String toString() {
        return describe();
    }

    private String describe() {
        return "init = " + sizeOf(init) + " used = " + sizeOf(used) + " committed = " + sizeOf(committed)
                + " max = " + sizeOf(max);
    }

    private static String sizeOf(long bytes) {
        return bytes + "(" + (bytes >> 10) + "K)";
    }
}
