package java.lang.management;

import java.util.Arrays;

/** A thread as it was at one moment. */
public class ThreadInfo {
    private static final int MOST_FRAMES_SHOWN = 8;

    private final long id;
    private final String name;
    private final Thread.State state;
    private final boolean isDaemon;
    private final int priority;
    private final StackTraceElement[] frames;

    ThreadInfo(Thread thread, int depth) {
        id = thread.threadId();
        name = thread.getName();
        state = thread.getState();
        isDaemon = thread.isDaemon();
        priority = thread.getPriority();
        StackTraceElement[] all = depth == 0 ? new StackTraceElement[0] : thread.getStackTrace();
        frames = Arrays.copyOf(all, Math.min(depth, all.length));
    }

    public long getThreadId() {
        return id;
    }

    public String getThreadName() {
        return name;
    }

    public Thread.State getThreadState() {
        return state;
    }

    public boolean isDaemon() {
        return isDaemon;
    }

    public int getPriority() {
        return priority;
    }

    public StackTraceElement[] getStackTrace() {
        return frames.clone();
    }

    public boolean isSuspended() {
        return false;
    }

    public boolean isInNative() {
        return false;
    }

    public long getBlockedTime() {
        return -1;
    }

    public long getWaitedTime() {
        return -1;
    }

    public String toString() {
        StringBuilder text = new StringBuilder(
                "\"" + name + "\"" + (isDaemon ? " daemon" : "") + " prio=" + priority + " Id=" + id + " " + state
                + "\n");
        for (int i = 0; i < frames.length && i <= MOST_FRAMES_SHOWN; i++) {
            text.append(i < MOST_FRAMES_SHOWN ? "\tat " + frames[i] : "\t...").append('\n');
        }
        return text.append('\n').toString();
    }
}
