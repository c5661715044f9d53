package java.lang.management;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives the beans through which a program can look at its VM. */
public class ManagementFactory {
    public static final String CLASS_LOADING_MXBEAN_NAME = "java.lang:type=ClassLoading";
    public static final String COMPILATION_MXBEAN_NAME = "java.lang:type=Compilation";
    public static final String MEMORY_MXBEAN_NAME = "java.lang:type=Memory";
    public static final String OPERATING_SYSTEM_MXBEAN_NAME = "java.lang:type=OperatingSystem";
    public static final String RUNTIME_MXBEAN_NAME = "java.lang:type=Runtime";
    public static final String THREAD_MXBEAN_NAME = "java.lang:type=Threading";
    public static final String GARBAGE_COLLECTOR_MXBEAN_DOMAIN_TYPE = "java.lang:type=GarbageCollector";
    public static final String MEMORY_MANAGER_MXBEAN_DOMAIN_TYPE = "java.lang:type=MemoryManager";
    public static final String MEMORY_POOL_MXBEAN_DOMAIN_TYPE = "java.lang:type=MemoryPool";

    private ManagementFactory() {}

    public static RuntimeMXBean getRuntimeMXBean() {
        return Beans.RUNTIME;
    }

    public static OperatingSystemMXBean getOperatingSystemMXBean() {
        return Beans.SYSTEM;
    }

    public static MemoryMXBean getMemoryMXBean() {
        return Beans.MEMORY;
    }

    public static ThreadMXBean getThreadMXBean() {
        return Beans.THREADS;
    }

    public static CompilationMXBean getCompilationMXBean() {
        return null;
    }

    public static List<MemoryPoolMXBean> getMemoryPoolMXBeans() {
        return getPlatformMXBeans(MemoryPoolMXBean.class);
    }

    public static List<MemoryManagerMXBean> getMemoryManagerMXBeans() {
        return getPlatformMXBeans(MemoryManagerMXBean.class);
    }

    public static List<GarbageCollectorMXBean> getGarbageCollectorMXBeans() {
        return getPlatformMXBeans(GarbageCollectorMXBean.class);
    }

    public static <T extends PlatformManagedObject> T getPlatformMXBean(Class<T> kind) {
        return getPlatformMXBeans(kind).stream().findFirst().orElse(null);
    }

    public static <T extends PlatformManagedObject> List<T> getPlatformMXBeans(Class<T> kind) {
        return Stream.of(Beans.RUNTIME, Beans.SYSTEM, Beans.MEMORY, Beans.COLLECTOR, Beans.HEAP, Beans.THREADS)
                .filter(kind::isInstance).map(kind::cast).collect(Collectors.toList());
    }
}
