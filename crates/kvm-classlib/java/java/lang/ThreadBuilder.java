package java.lang;

import java.util.Objects;
import java.util.concurrent.ThreadFactory;

/** The settings that both kinds of {@link Thread.Builder} have. A factory is a copy of its builder. */
abstract class ThreadBuilder implements Cloneable {
    private String name;
    /** What the next name ends with, or -1 if names have no numbers. */
    private long number = -1;
    boolean inherits = true;
    Thread.UncaughtExceptionHandler handler;

    /** @param name null if none has been given */
    abstract Thread make(Runnable task, String name);

    final void setName(String value) {
        name = Objects.requireNonNull(value);
        number = -1;
    }

    final void setNames(String prefix, long start) {
        Objects.requireNonNull(prefix);
        if (start < 0) {
            throw new IllegalArgumentException("'start' is negative");
        }
        name = prefix;
        number = start;
    }

    public final Thread unstarted(Runnable task) {
        Objects.requireNonNull(task);
        long own = number < 0 ? number : number++; // No thread switch.
        Thread thread = make(task, own < 0 ? name : name + own);
        thread.setUncaughtExceptionHandler(handler);
        return thread;
    }

    public final Thread start(Runnable task) {
        Thread thread = unstarted(task);
        thread.start();
        return thread;
    }

    public final ThreadFactory factory() {
        try {
            return ((ThreadBuilder) clone())::unstarted;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    static final class Virtual extends ThreadBuilder implements Thread.Builder.OfVirtual {
        public OfVirtual name(String name) {
            setName(name);
            return this;
        }

        public OfVirtual name(String prefix, long start) {
            setNames(prefix, start);
            return this;
        }

        public OfVirtual inheritInheritableThreadLocals(boolean value) {
            inherits = value;
            return this;
        }

        public OfVirtual uncaughtExceptionHandler(Thread.UncaughtExceptionHandler value) {
            handler = Objects.requireNonNull(value);
            return this;
        }

        Thread make(Runnable task, String name) {
            return new VirtualThread(task, name == null ? "" : name, inherits);
        }
    }

    static final class Platform extends ThreadBuilder implements Thread.Builder.OfPlatform {
        private ThreadGroup group;
        /** Null and zero stand for those of the thread that makes it. */
        private Boolean daemon;
        private int priority;
        private long stackSize;

        public OfPlatform name(String name) {
            setName(name);
            return this;
        }

        public OfPlatform name(String prefix, long start) {
            setNames(prefix, start);
            return this;
        }

        public OfPlatform inheritInheritableThreadLocals(boolean value) {
            inherits = value;
            return this;
        }

        public OfPlatform uncaughtExceptionHandler(Thread.UncaughtExceptionHandler value) {
            handler = Objects.requireNonNull(value);
            return this;
        }

        public OfPlatform group(ThreadGroup value) {
            group = Objects.requireNonNull(value);
            return this;
        }

        public OfPlatform daemon(boolean value) {
            daemon = value;
            return this;
        }

        public OfPlatform priority(int value) {
            if (value < Thread.MIN_PRIORITY || value > Thread.MAX_PRIORITY) {
                throw new IllegalArgumentException();
            }
            priority = value;
            return this;
        }

        public OfPlatform stackSize(long value) {
            if (value < 0) {
                throw new IllegalArgumentException();
            }
            stackSize = value;
            return this;
        }

        Thread make(Runnable task, String name) {
            Thread thread = new Thread(group, task, name == null ? Thread.nextName() : name, stackSize, inherits);
            if (daemon != null) {
                thread.setDaemon(daemon);
            }
            if (priority != 0) {
                thread.setPriority(priority);
            }
            return thread;
        }
    }
}
