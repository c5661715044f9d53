package java.lang;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/**
 * A green thread. The VM starts it with a call of {@link #run} and ends it with {@link #terminate}. A thread that the
 * host starts, such as the main one, has no object until it asks for one.
 */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    private static final int NOT_RUNNING = -1;

    private static int threadsMade;
    private static int threadsUnnamed;
    /** The live threads that are not daemons, less one for the main thread. */
    private static int otherUserThreads;
    /** Counts the threads of the main group. It is null while there are no others. */
    private static ThreadContext mainContext;
    private static boolean mainFailed;
    private static UncaughtExceptionHandler defaultHandler;

    /** The VM's number for this thread while it runs. Natives read it themselves, since numbers are used again. */
    private int vmId = NOT_RUNNING;
    private int priority = NORM_PRIORITY;
    private boolean daemon;
    /** The interrupt flag before the start and after the end. In between, the VM keeps it. */
    private boolean interrupted;
    private boolean started;
    /** The program started it, and not the host. */
    private boolean spawned;
    private int stackBytes;
    private final int id = ++threadsMade;
    private String name;
    private Runnable task;
    private UncaughtExceptionHandler handler;
    /** Null stands for the main group and the system loader. */
    private ThreadContext context;
    Map<Object, Object> locals;

    /** The stages of a thread's life. */
    public enum State {
        NEW,
        RUNNABLE,
        BLOCKED,
        WAITING,
        TIMED_WAITING,
        TERMINATED
    }

    /** Is told of the exception that ends a thread. */
    @FunctionalInterface
    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable exception);
    }

    /** Makes threads that have the same settings. */
    public interface Builder {
        Builder name(String name);

        Builder name(String prefix, long start);

        Builder inheritInheritableThreadLocals(boolean inherits);

        Builder uncaughtExceptionHandler(UncaughtExceptionHandler handler);

        Thread unstarted(Runnable task);

        Thread start(Runnable task);

        ThreadFactory factory();

        /** Makes ordinary threads. */
        interface OfPlatform extends Builder {
            OfPlatform name(String name);

            OfPlatform name(String prefix, long start);

            OfPlatform inheritInheritableThreadLocals(boolean inherits);

            OfPlatform uncaughtExceptionHandler(UncaughtExceptionHandler handler);

            OfPlatform group(ThreadGroup group);

            OfPlatform daemon(boolean daemon);

            default OfPlatform daemon() {
                return daemon(true);
            }

            OfPlatform priority(int priority);

            OfPlatform stackSize(long stackSize);
        }

        /** Makes virtual threads. */
        interface OfVirtual extends Builder {
            OfVirtual name(String name);

            OfVirtual name(String prefix, long start);

            OfVirtual inheritInheritableThreadLocals(boolean inherits);

            OfVirtual uncaughtExceptionHandler(UncaughtExceptionHandler handler);
        }
    }

    public Thread() {
        this((Runnable) null);
    }

    public Thread(Runnable task) {
        this(task, "Thread-" + threadsUnnamed++);
    }

    public Thread(String name) {
        this((Runnable) null, name);
    }

    public Thread(Runnable task, String name) {
        this(currentThread(), task, Objects.requireNonNull(name, "'name' is null"));
    }

    public Thread(ThreadGroup group, Runnable task) {
        this(group, task, "Thread-" + threadsUnnamed++);
    }

    public Thread(ThreadGroup group, String name) {
        this(group, null, name);
    }

    public Thread(ThreadGroup group, Runnable task, String name) {
        this(group, task, name, 0);
    }

    public Thread(ThreadGroup group, Runnable task, String name, long stackSize) {
        this(group, task, name, stackSize, true);
    }

    public Thread(ThreadGroup group, Runnable task, String name, long stackSize, boolean inheritThreadLocals) {
        this(inheritThreadLocals ? currentThread() : null, task, Objects.requireNonNull(name, "'name' is null"));
        Thread parent = currentThread();
        priority = parent.priority;
        daemon = parent.daemon;
        stackBytes = (int) Math.max(0, Math.min(stackSize, Integer.MAX_VALUE));
        if (group != null || parent.context != null) {
            moveTo(group != null ? group : parent.group(), contextLoader());
            priority = context.limit(this, priority);
        }
    }

    private Thread(Thread parent, Runnable task, String name) {
        this.task = task;
        this.name = name;
        if (parent != null) {
            priority = parent.priority;
            daemon = parent.daemon;
            context = parent.context;
            if (parent.locals instanceof ThreadLocal.Heritable) {
                locals = ((ThreadLocal.Heritable) parent.locals).forChild();
            }
        }
    }

    public static Thread currentThread() {
        Thread thread = attached();
        if (thread == null) {
            thread = new Thread((Thread) null, null, "main");
            thread.started = true;
            thread.attach();
        }
        return thread;
    }

    public static Builder.OfPlatform ofPlatform() {
        return new ThreadBuilder.Platform();
    }

    public static Builder.OfVirtual ofVirtual() {
        return new ThreadBuilder.Virtual();
    }

    public static Thread startVirtualThread(Runnable task) {
        Thread thread = new VirtualThread(Objects.requireNonNull(task), "", true);
        thread.start();
        return thread;
    }

    static String nextName() {
        int number = threadsUnnamed++; // No thread switch.
        return "Thread-" + number;
    }

    /** Starts a daemon of the library's own. */
    static void startService(String name, Runnable task) {
        startService(name, NORM_PRIORITY, task);
    }

    /** It inherits nothing, since that could keep a loader alive. */
    static Thread startService(String name, int priority, Runnable task) {
        Thread thread = new Thread((Thread) null, task, name);
        thread.moveTo(ThreadGroup.SYSTEM, null);
        thread.priority = priority;
        thread.daemon = true;
        thread.start();
        return thread;
    }

    public static native void yield();

    public static void onSpinWait() {
        Thread.yield();
    }

    public static native void sleep(long millis) throws InterruptedException;

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(roundUpToMillis(millis, nanos));
    }

    public static void sleep(Duration duration) throws InterruptedException {
        if (!duration.isNegative()) {
            sleep(roundUpToMillis(duration));
        }
    }

    private static long roundUpToMillis(Duration duration) {
        return roundUpToMillis(TimeUnit.MILLISECONDS.convert(duration), duration.getNano() % 1_000_000);
    }

    static long roundUpToMillis(long millis, int nanos) {
        checkTimeout(millis);
        if (nanos < 0 || nanos > 999_999) {
            throw new IllegalArgumentException("nanosecond timeout value out of range");
        }
        return nanos > 0 && millis < Long.MAX_VALUE ? millis + 1 : millis;
    }

    private static void checkTimeout(long millis) {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
    }

    public static int activeCount() {
        ThreadContext context = currentThread().context;
        context = context == null ? mainContext : context;
        return context == null ? liveCount() : context.activeCount();
    }

    private static native int liveCount();

    public static int enumerate(Thread[] into) {
        return currentThread().group().enumerate(into);
    }

    public static Map<Thread, StackTraceElement[]> getAllStackTraces() {
        Map<Thread, StackTraceElement[]> traces = new HashMap<>();
        for (Thread thread : live()) {
            traces.put(thread, thread.getStackTrace());
        }
        return traces;
    }

    /** The live threads that are not virtual and have objects, as the running one has from now on. */
    static Thread[] live() {
        currentThread();
        Thread[] threads = new Thread[liveCount()];
        int count = 0;
        for (int i = 0, listed = listLive(threads); i < listed; i++) {
            if (!threads[i].isVirtual()) {
                threads[count++] = threads[i];
            }
        }
        return Arrays.copyOf(threads, count);
    }

    /** Stores as many as fit, and gives their number. */
    private static native int listLive(Thread[] into);

    public static native boolean holdsLock(Object object);

    public static native boolean interrupted();

    public static void dumpStack() {
        new Exception("Stack trace").printStackTrace();
    }

    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
        return defaultHandler;
    }

    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultHandler = handler;
    }

    public synchronized void start() {
        if (started) {
            throw new IllegalThreadStateException();
        }
        spawn(priority, daemon, interrupted, stackBytes);
        // No thread switch, so the new thread is counted before it can run.
        started = spawned = true;
        otherUserThreads += daemon ? 0 : 1;
    }

    @Override
    public void run() {
        if (task != null) {
            task.run();
        }
    }

    /** The VM calls this on every thread as the last thing that it does. */
    static void terminate(Throwable uncaught) {
        if (uncaught != null) {
            report(uncaught);
        }
        Thread thread = attached();
        if (thread != null) {
            boolean wasDaemon = thread.daemon;
            mainFailed = thread.spawned ? mainFailed : uncaught != null;
            synchronized (thread) {
                thread.interrupted = interrupted();
                detach();
                thread.task = null;
                thread.handler = null;
                thread.locals = null;
                thread.notifyAll();
            }
            if (!wasDaemon && --otherUserThreads < 0) { // No thread switch.
                endProgram();
            }
        }
    }

    /** The last thread that is not a daemon runs the shutdown hooks. Nobody waits for threads that those start. */
    private static void endProgram() {
        otherUserThreads = 0;
        if (Runtime.shutdown != null) {
            Runtime.shutdown.run();
            if (otherUserThreads > 0) {
                Runtime.stop(mainFailed ? 1 : 0);
            }
        }
    }

    private static void report(Throwable uncaught) {
        try {
            Thread thread = currentThread();
            UncaughtExceptionHandler chosen = thread.handler != null ? thread.handler
                    : thread.context != null ? thread.context : defaultHandler;
            if (chosen != null) {
                chosen.uncaughtException(thread, uncaught);
            } else {
                thread.print(uncaught);
            }
        } catch (Throwable failure) {
            reportFailedHandler(failure);
        }
    }

    /** Needs no room in the heap, which may be why the handler failed. */
    private static native void reportFailedHandler(Throwable failure);

    final void print(Throwable uncaught) {
        synchronized (System.err) {
            System.err.print("Exception in thread \"" + name + "\" ");
            uncaught.printStackTrace(System.err);
        }
    }

    public void interrupt() {
        if (!signal()) {
            interrupted = true;
        }
    }

    public boolean isInterrupted() {
        return isSignalled() || !isAlive() && interrupted;
    }

    public final boolean isVirtual() {
        return this instanceof VirtualThread;
    }

    /** It only throws, as in Java SE. */
    @Deprecated
    public final void stop() {
        throw new UnsupportedOperationException();
    }

    public final boolean isAlive() {
        return vmId != NOT_RUNNING;
    }

    public final void join() throws InterruptedException {
        join(0);
    }

    public final synchronized void join(long millis) throws InterruptedException {
        checkTimeout(millis);
        long start = System.nanoTime();
        long remaining = millis;
        while (isAlive() && (millis == 0 || remaining > 0)) {
            wait(remaining);
            if (millis > 0) {
                remaining = millis - (System.nanoTime() - start) / 1_000_000;
            }
        }
    }

    public final void join(long millis, int nanos) throws InterruptedException {
        join(roundUpToMillis(millis, nanos));
    }

    public final boolean join(Duration duration) throws InterruptedException {
        boolean waits = !duration.isNegative() && !duration.isZero();
        if (!started) {
            throw new IllegalThreadStateException("Thread not started");
        } else if (waits) {
            join(roundUpToMillis(duration));
        }
        return !isAlive();
    }

    public final int getPriority() {
        return priority;
    }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) {
            throw new IllegalArgumentException();
        }
        this.priority = context == null ? priority : context.limit(this, priority);
        reschedule(this.priority);
    }

    public final boolean isDaemon() {
        return daemon;
    }

    public final void setDaemon(boolean daemon) {
        if (!daemon && isVirtual()) {
            throw new IllegalArgumentException("'false' not legal for virtual threads");
        } else if (isAlive()) {
            throw new IllegalThreadStateException();
        }
        this.daemon = daemon;
    }

    public final String getName() {
        return name;
    }

    public final void setName(String name) {
        this.name = Objects.requireNonNull(name, "name cannot be null");
    }

    public long getId() {
        return id;
    }

    public final long threadId() {
        return id;
    }

    public State getState() {
        int ordinal = runningState();
        return ordinal >= 0 ? State.values()[ordinal] : started ? State.TERMINATED : State.NEW;
    }

    public StackTraceElement[] getStackTrace() {
        Throwable carrier = new Throwable();
        if (this != attached()) {
            carrier.backtrace = backtrace();
        }
        return carrier.getStackTrace();
    }

    public final ThreadGroup getThreadGroup() {
        return started && !isAlive() ? null : group();
    }

    final ThreadGroup group() {
        return context == null ? ThreadGroup.MAIN : context.group;
    }

    public ClassLoader getContextClassLoader() {
        return contextLoader();
    }

    final ClassLoader contextLoader() {
        return context == null ? ClassLoader.getSystemClassLoader() : context.loader;
    }

    public void setContextClassLoader(ClassLoader loader) {
        moveTo(group(), loader);
    }

    final void moveTo(ThreadGroup group, ClassLoader loader) {
        context = new ThreadContext(group, loader);
        if (mainContext == null && !ThreadGroup.MAIN.parentOf(group)) {
            mainContext = new ThreadContext(ThreadGroup.MAIN, null);
        }
    }

    /** It does nothing, as in Java SE. */
    @Deprecated
    public final void checkAccess() {}

    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return handler != null ? handler : getThreadGroup();
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        this.handler = handler;
    }

    @Override
    public String toString() {
        Object group = started && !isAlive() ? "" : context == null ? "main" : context;
        return "Thread[#" + id + "," + name + "," + priority + "," + group + "]";
    }

    @Override
    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    /** The running thread's object, or null if it has none yet. */
    private static native Thread attached();

    /** Makes this the running thread's object. */
    private native void attach();

    /** Marks the running thread's object as no longer running. */
    private static native void detach();

    private native void spawn(int priority, boolean daemon, boolean interrupted, int stackBytes);

    /** Sets the VM's interrupt flag and wakes the thread. False if it is not alive. */
    private native boolean signal();

    private native boolean isSignalled();

    private native void reschedule(int priority);

    /** The ordinal of the State, or -1 if the thread is not alive. */
    private native int runningState();

    /** Null if the thread is not alive. */
    private native int[] backtrace();
}
