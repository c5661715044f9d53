package java.lang;

import java.kvm.Daemons;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** A named set of threads and of other groups. It keeps neither alive. */
public class ThreadGroup implements Thread.UncaughtExceptionHandler {
    /** That of the library's own threads, and the parent of all others. */
    static final ThreadGroup SYSTEM = new ThreadGroup();
    static final ThreadGroup MAIN = new ThreadGroup(SYSTEM, "main");

    static {
        new Daemons() {
            @Override
            protected Thread launch(String name, int priority, Runnable task) {
                return Thread.startService(name, priority, task);
            }
        };
    }

    private final ThreadGroup parent;
    private final String name;
    private final List<WeakReference<ThreadGroup>> children = new ArrayList<>();
    /** The number of children at which those that were collected are next dropped. */
    private int pruneAt;
    private int maxPriority = Thread.MAX_PRIORITY;
    private boolean daemon;

    private ThreadGroup() {
        parent = null;
        name = "system";
    }

    public ThreadGroup(String name) {
        this(Thread.currentThread().group(), name);
    }

    public ThreadGroup(ThreadGroup parent, String name) {
        this.parent = parent;
        this.name = name;
        maxPriority = parent.maxPriority;
        daemon = parent.daemon;
        synchronized (parent.children) {
            if (parent.children.size() >= parent.pruneAt) {
                parent.children.removeIf(child -> child.get() == null);
                parent.pruneAt = 2 * parent.children.size() + 8;
            }
            parent.children.add(new WeakReference<>(this));
        }
    }

    public final String getName() {
        return name;
    }

    public final ThreadGroup getParent() {
        return parent;
    }

    public final boolean parentOf(ThreadGroup group) {
        while (group != null && group != this) {
            group = group.parent;
        }
        return group != null;
    }

    public final int getMaxPriority() {
        return maxPriority;
    }

    public final void setMaxPriority(int priority) {
        if (priority < Thread.MIN_PRIORITY || priority > Thread.MAX_PRIORITY) {
            return;
        }
        maxPriority = parent == null ? priority : Math.min(priority, parent.maxPriority);
        if (this == MAIN) {
            // Only a thread that has a context looks at the limit.
            for (Thread thread : threads(false)) {
                thread.moveTo(this, thread.contextLoader());
            }
        }
        for (ThreadGroup child : groups(false)) {
            child.setMaxPriority(priority);
        }
    }

    @Deprecated
    public final boolean isDaemon() {
        return daemon;
    }

    @Deprecated
    public final void setDaemon(boolean daemon) {
        this.daemon = daemon;
    }

    @Deprecated
    public boolean isDestroyed() {
        return false;
    }

    /** It does nothing, as in Java SE. */
    @Deprecated
    public final void destroy() {}

    /** It does nothing, as in Java SE. */
    @Deprecated
    public final void checkAccess() {}

    private List<Thread> threads(boolean recurse) {
        List<Thread> members = new ArrayList<>();
        for (Thread thread : Thread.live()) {
            if (recurse ? parentOf(thread.group()) : thread.group() == this) {
                members.add(thread);
            }
        }
        return members;
    }

    private List<ThreadGroup> groups(boolean recurse) {
        List<ThreadGroup> members = new ArrayList<>();
        synchronized (children) {
            for (WeakReference<ThreadGroup> reference : children) {
                ThreadGroup child = reference.get();
                if (child != null) {
                    members.add(child);
                }
            }
        }
        for (int i = 0, direct = members.size(); recurse && i < direct; i++) {
            members.addAll(members.get(i).groups(true));
        }
        return members;
    }

    private static <T> int copy(List<T> members, T[] into) {
        int count = Math.min(members.size(), into.length);
        for (int i = 0; i < count; i++) {
            into[i] = members.get(i);
        }
        return count;
    }

    public int activeCount() {
        return threads(true).size();
    }

    public int enumerate(Thread[] into) {
        return enumerate(into, true);
    }

    public int enumerate(Thread[] into, boolean recurse) {
        return copy(threads(recurse), into);
    }

    public int activeGroupCount() {
        return groups(true).size();
    }

    public int enumerate(ThreadGroup[] into) {
        return enumerate(into, true);
    }

    public int enumerate(ThreadGroup[] into, boolean recurse) {
        return copy(groups(recurse), into);
    }

    public final void interrupt() {
        for (Thread thread : threads(true)) {
            thread.interrupt();
        }
    }

    public void list() {
        list("");
    }

    private void list(String indent) {
        System.out.println(indent + this);
        for (Thread thread : threads(false)) {
            System.out.println(indent + "    " + thread);
        }
        for (ThreadGroup child : groups(false)) {
            child.list(indent + "    ");
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable exception) {
        Thread.UncaughtExceptionHandler next = parent != null ? parent : Thread.getDefaultUncaughtExceptionHandler();
        if (next != null) {
            next.uncaughtException(thread, exception);
        } else {
            thread.print(exception);
        }
    }

    @Override
    public String toString() {
        return getClass().getName() + "[name=" + getName() + ",maxpri=" + maxPriority + "]";
    }
}
