package java.lang;

import java.util.Locale;

/** Every thread is green and its stack grows as it needs, so a virtual one differs only in what it says of itself. */
final class VirtualThread extends Thread {
    private static final ThreadGroup GROUP = new ThreadGroup(ThreadGroup.SYSTEM, "VirtualThreads");

    private boolean hasRun;

    VirtualThread(Runnable task, String name, boolean inheritThreadLocals) {
        super(GROUP, task, name, 0, inheritThreadLocals);
        setDaemon(true);
    }

    @Override
    public synchronized void start() {
        try {
            super.start();
        } catch (IllegalThreadStateException again) {
            throw new IllegalThreadStateException("Already started");
        }
    }

    /** Only the VM's own call runs the task. */
    @Override
    public void run() {
        if (currentThread() == this && !hasRun) {
            hasRun = true;
            super.run();
        }
    }

    @Override
    public String toString() {
        String name = getName().isEmpty() ? "" : "," + getName();
        return "VirtualThread[#" + threadId() + name + "]/" + getState().name().toLowerCase(Locale.ROOT);
    }
}
