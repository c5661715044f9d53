package java.lang.management;

/** A part of memory. The heap is the only one. */
public interface MemoryPoolMXBean extends PlatformManagedObject {
    String getName();

    MemoryType getType();

    MemoryUsage getUsage();

    MemoryUsage getCollectionUsage();

    boolean isValid();

    String[] getMemoryManagerNames();

    boolean isUsageThresholdSupported();

    boolean isCollectionUsageThresholdSupported();

    long getUsageThreshold();

    void setUsageThreshold(long bytes);

    boolean isUsageThresholdExceeded();

    long getUsageThresholdCount();

    long getCollectionUsageThreshold();

    void setCollectionUsageThreshold(long bytes);

    boolean isCollectionUsageThresholdExceeded();

    long getCollectionUsageThresholdCount();
}
