package java.lang;

/**
 * A thread's group and context loader, which the threads that it makes share. A thread of the main group with the system
 * loader needs none. Firmware makes none, so it has none of this code as long as the class and its methods are not final.
 */
class ThreadContext implements Thread.UncaughtExceptionHandler {
    final ThreadGroup group;
    final ClassLoader loader;

    ThreadContext(ThreadGroup group, ClassLoader loader) {
        this.group = group;
        this.loader = loader;
    }

    int limit(Thread thread, int priority) {
        return thread.isVirtual() ? Thread.NORM_PRIORITY : Math.min(priority, group.getMaxPriority());
    }

    int activeCount() {
        return group.activeCount();
    }

    @Override
    public void uncaughtException(Thread thread, Throwable exception) {
        group.uncaughtException(thread, exception);
    }

    /** What the thread's own text ends with. */
    @Override
    public String toString() {
        return String.valueOf(group.getName());
    }
}
