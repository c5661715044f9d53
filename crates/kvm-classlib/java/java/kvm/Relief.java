package java.kvm;

/** Has a fork/join pool replace one of its workers while that waits. A program that has no such pool reaches none. */
public abstract class Relief {
    private static Relief instance;

    /** {@code ForkJoinWorkerThread} makes the one instance as it is initialised. */
    protected Relief() {
        instance = this;
    }

    /** Call it before a wait, and give its result to {@link #end} afterwards. */
    public static boolean begin() {
        return instance != null && instance.standDown();
    }

    public static void end(boolean hasBegun) {
        if (hasBegun) {
            instance.resume();
        }
    }

    /** False unless the running thread is a worker that counts as running. */
    protected abstract boolean standDown();

    protected abstract void resume();
}
