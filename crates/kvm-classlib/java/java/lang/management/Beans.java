package java.lang.management;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The one bean of each kind. */
final class Beans {
    static final RuntimeMXBean RUNTIME = new OfRuntime();
    static final OperatingSystemMXBean SYSTEM = new OfOperatingSystem();
    static final MemoryMXBean MEMORY = new OfMemory();
    static final GarbageCollectorMXBean COLLECTOR = new OfGarbageCollector();
    static final MemoryPoolMXBean HEAP = new OfMemoryPool();
    static final ThreadMXBean THREADS = new OfThread();

    /** What the specification has for a figure that the VM does not keep. */
    private static final int UNKNOWN = -1;
    private static final String POOL = "Heap";

    private Beans() {}

    private static native long collections();

    /** Keys and values in turn. */
    private static native String[] givenProperties();

    static final class OfRuntime implements RuntimeMXBean {
        /** The clock of {@code nanoTime} starts with the VM on each of the ports. */
        private final long startTime = System.currentTimeMillis() - getUptime();

        public String getVmName() {
            return System.getProperty("java.vm.name");
        }

        public String getVmVendor() {
            return System.getProperty("java.vm.vendor");
        }

        public String getVmVersion() {
            return System.getProperty("java.vm.version");
        }

        public String getSpecName() {
            return System.getProperty("java.vm.specification.name");
        }

        public String getSpecVendor() {
            return System.getProperty("java.vm.specification.vendor");
        }

        public String getSpecVersion() {
            return System.getProperty("java.vm.specification.version");
        }

        public String getClassPath() {
            return System.getProperty("java.class.path");
        }

        public String getLibraryPath() {
            return System.getProperty("java.library.path");
        }

        public boolean isBootClassPathSupported() {
            return false;
        }

        public long getUptime() {
            return System.nanoTime() / 1_000_000;
        }

        public long getStartTime() {
            return startTime;
        }

        public String getBootClassPath() {
            throw new UnsupportedOperationException("Boot class path mechanism is not supported");
        }

        /** The properties that the VM was started with. It does not keep the text of its other options. */
        public List<String> getInputArguments() {
            String[] given = givenProperties();
            List<String> options = new ArrayList<>();
            for (int i = 0; i < given.length; i += 2) {
                if (!given[i].equals("java.class.path")) {
                    options.add("-D" + given[i] + "=" + given[i + 1]);
                }
            }
            return Collections.unmodifiableList(options);
        }

        public Map<String, String> getSystemProperties() {
            Map<String, String> all = new HashMap<>();
            for (String key : System.getProperties().stringPropertyNames()) {
                all.put(key, System.getProperties().getProperty(key));
            }
            return all;
        }
    }

    static final class OfOperatingSystem implements OperatingSystemMXBean {
        public String getName() {
            return System.getProperty("os.name");
        }

        public String getArch() {
            return System.getProperty("os.arch");
        }

        public String getVersion() {
            return System.getProperty("os.version");
        }

        public int getAvailableProcessors() {
            return Runtime.getRuntime().availableProcessors();
        }

        public double getSystemLoadAverage() {
            return UNKNOWN;
        }
    }

    static final class OfMemory implements MemoryMXBean {
        public int getObjectPendingFinalizationCount() {
            return 0;
        }

        public boolean isVerbose() {
            return false;
        }

        public void gc() {
            System.gc();
        }

        public MemoryUsage getHeapMemoryUsage() {
            Runtime runtime = Runtime.getRuntime();
            long capacity = runtime.totalMemory();
            long used = Math.max(capacity - runtime.freeMemory(), 0);
            return new MemoryUsage(UNKNOWN, used, capacity, Math.max(runtime.maxMemory(), capacity));
        }

        /** The sum over the pools outside the heap, of which there are none. */
        public MemoryUsage getNonHeapMemoryUsage() {
            return new MemoryUsage(UNKNOWN, 0, 0, UNKNOWN);
        }
    }

    static final class OfGarbageCollector implements GarbageCollectorMXBean {
        public String getName() {
            return "kvm";
        }

        public boolean isValid() {
            return true;
        }

        public String[] getMemoryPoolNames() {
            return new String[] {POOL};
        }

        public long getCollectionCount() {
            return collections();
        }

        public long getCollectionTime() {
            return UNKNOWN;
        }
    }

    static final class OfMemoryPool implements MemoryPoolMXBean {
        public String getName() {
            return POOL;
        }

        public MemoryType getType() {
            return MemoryType.HEAP;
        }

        public MemoryUsage getUsage() {
            return MEMORY.getHeapMemoryUsage();
        }

        public MemoryUsage getCollectionUsage() {
            return null;
        }

        public boolean isValid() {
            return true;
        }

        public String[] getMemoryManagerNames() {
            return new String[] {COLLECTOR.getName()};
        }

        public boolean isUsageThresholdSupported() {
            return false;
        }

        public boolean isCollectionUsageThresholdSupported() {
            return false;
        }

        public long getUsageThreshold() {
            throw new UnsupportedOperationException("Usage threshold is not supported");
        }

        public void setUsageThreshold(long bytes) {
            throw new UnsupportedOperationException("Usage threshold is not supported");
        }

        public boolean isUsageThresholdExceeded() {
            throw new UnsupportedOperationException("Usage threshold is not supported");
        }

        public long getUsageThresholdCount() {
            throw new UnsupportedOperationException("Usage threshold is not supported");
        }

        public long getCollectionUsageThreshold() {
            throw new UnsupportedOperationException("Usage threshold is not supported");
        }

        public void setCollectionUsageThreshold(long bytes) {
            throw new UnsupportedOperationException("Usage threshold is not supported");
        }

        public boolean isCollectionUsageThresholdExceeded() {
            throw new UnsupportedOperationException("Usage threshold is not supported");
        }

        public long getCollectionUsageThresholdCount() {
            throw new UnsupportedOperationException("Usage threshold is not supported");
        }
    }

    static final class OfThread implements ThreadMXBean {
        public int getThreadCount() {
            return (int) threads().count();
        }

        public int getDaemonThreadCount() {
            return (int) threads().filter(Thread::isDaemon).count();
        }

        public long[] getAllThreadIds() {
            return threads().mapToLong(Thread::threadId).toArray();
        }

        public ThreadInfo getThreadInfo(long id) {
            return getThreadInfo(id, 0);
        }

        public ThreadInfo getThreadInfo(long id, int depth) {
            return getThreadInfo(new long[] {id}, depth)[0];
        }

        public ThreadInfo[] getThreadInfo(long[] ids) {
            return getThreadInfo(ids, 0);
        }

        public ThreadInfo[] getThreadInfo(long[] ids, boolean monitors, boolean locks) {
            return getThreadInfo(ids, monitors, locks, Integer.MAX_VALUE);
        }

        public ThreadInfo[] dumpAllThreads(boolean monitors, boolean locks) {
            return dumpAllThreads(monitors, locks, Integer.MAX_VALUE);
        }

        public ThreadInfo[] dumpAllThreads(boolean monitors, boolean locks, int depth) {
            return Arrays.stream(getThreadInfo(getAllThreadIds(), monitors, locks, depth))
                    .filter(Objects::nonNull).toArray(ThreadInfo[]::new);
        }

        public boolean isThreadCpuTimeSupported() {
            return false;
        }

        public boolean isCurrentThreadCpuTimeSupported() {
            return false;
        }

        public boolean isThreadContentionMonitoringSupported() {
            return false;
        }

        public boolean isObjectMonitorUsageSupported() {
            return false;
        }

        public boolean isSynchronizerUsageSupported() {
            return false;
        }

        public ThreadInfo[] getThreadInfo(long[] ids, boolean monitors, boolean locks, int depth) {
            if (monitors || locks) {
                throw new UnsupportedOperationException("kvm does not list the locks that a thread holds");
            }
            return getThreadInfo(ids, depth);
        }

        public ThreadInfo[] getThreadInfo(long[] ids, int depth) {
            if (depth < 0) {
                throw new IllegalArgumentException("Invalid maxDepth parameter: " + depth);
            }
            Map<Long, Thread> live = threads().collect(Collectors.toMap(Thread::threadId, thread -> thread));
            return Arrays.stream(ids).mapToObj(id -> {
                if (id <= 0) {
                    throw new IllegalArgumentException("Invalid thread ID parameter: " + id);
                }
                return live.containsKey(id) ? new ThreadInfo(live.get(id), depth) : null;
            }).toArray(ThreadInfo[]::new);
        }

        private static Stream<Thread> threads() {
            ThreadGroup top = Thread.currentThread().getThreadGroup();
            while (top.getParent() != null) {
                top = top.getParent();
            }
            Thread[] all = new Thread[top.activeCount() + 1];
            return Arrays.stream(all, 0, top.enumerate(all));
        }

        public long getCurrentThreadCpuTime() {
            throw new UnsupportedOperationException("Thread CPU time measurement is not supported");
        }

        public long getCurrentThreadUserTime() {
            throw new UnsupportedOperationException("Thread CPU time measurement is not supported");
        }

        public long getThreadCpuTime(long id) {
            throw new UnsupportedOperationException("Thread CPU time measurement is not supported");
        }

        public long getThreadUserTime(long id) {
            throw new UnsupportedOperationException("Thread CPU time measurement is not supported");
        }

        public boolean isThreadCpuTimeEnabled() {
            throw new UnsupportedOperationException("Thread CPU time measurement is not supported");
        }

        public void setThreadCpuTimeEnabled(boolean isOn) {
            throw new UnsupportedOperationException("Thread CPU time measurement is not supported");
        }

        public boolean isThreadContentionMonitoringEnabled() {
            throw new UnsupportedOperationException("Thread contention monitoring is not supported.");
        }

        public void setThreadContentionMonitoringEnabled(boolean isOn) {
            throw new UnsupportedOperationException("Thread contention monitoring is not supported.");
        }
    }
}
