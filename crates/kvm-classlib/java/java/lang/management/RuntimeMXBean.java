package java.lang.management;

import java.util.List;
import java.util.Map;

/** The VM as a whole. */
public interface RuntimeMXBean extends PlatformManagedObject {
    String getVmName();

    String getVmVendor();

    String getVmVersion();

    String getSpecName();

    String getSpecVendor();

    String getSpecVersion();

    String getClassPath();

    String getLibraryPath();

    boolean isBootClassPathSupported();

    long getUptime();

    long getStartTime();

    String getBootClassPath();

    List<String> getInputArguments();

    Map<String, String> getSystemProperties();
}
