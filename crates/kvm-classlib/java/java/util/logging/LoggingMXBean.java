package java.util.logging;

import java.util.List;

/** Loggers and levels by name. */
@Deprecated
public interface LoggingMXBean {
    List<String> getLoggerNames();

    String getLoggerLevel(String logger);

    void setLoggerLevel(String logger, String level);

    String getParentLoggerName(String logger);
}
