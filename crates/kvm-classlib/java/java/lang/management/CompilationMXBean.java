package java.lang.management;

/** A compiler of bytecode to machine code, which this VM does not have. */
public interface CompilationMXBean extends PlatformManagedObject {
    String getName();

    boolean isCompilationTimeMonitoringSupported();

    long getTotalCompilationTime();
}
