package java.lang.management;

/** The live threads. */
public interface ThreadMXBean extends PlatformManagedObject {
    int getThreadCount();

    int getDaemonThreadCount();

    long[] getAllThreadIds();

    ThreadInfo getThreadInfo(long id);

    ThreadInfo getThreadInfo(long id, int depth);

    ThreadInfo[] getThreadInfo(long[] ids);

    ThreadInfo[] getThreadInfo(long[] ids, boolean monitors, boolean locks);

    ThreadInfo[] dumpAllThreads(boolean monitors, boolean locks);

    ThreadInfo[] dumpAllThreads(boolean monitors, boolean locks, int depth);

    boolean isThreadCpuTimeSupported();

    boolean isCurrentThreadCpuTimeSupported();

    boolean isThreadContentionMonitoringSupported();

    boolean isObjectMonitorUsageSupported();

    boolean isSynchronizerUsageSupported();

    ThreadInfo[] getThreadInfo(long[] ids, int depth);

    ThreadInfo[] getThreadInfo(long[] ids, boolean monitors, boolean locks, int depth);

    long getCurrentThreadCpuTime();

    long getCurrentThreadUserTime();

    long getThreadCpuTime(long id);

    long getThreadUserTime(long id);

    boolean isThreadCpuTimeEnabled();

    void setThreadCpuTimeEnabled(boolean isOn);

    boolean isThreadContentionMonitoringEnabled();

    void setThreadContentionMonitoringEnabled(boolean isOn);
}
