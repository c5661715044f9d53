package java.util.logging;

import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** What {@link LogManager#getLoggingMXBean} gives. */
@SuppressWarnings("deprecation")
final class LoggersByName implements LoggingMXBean {
    static final LoggingMXBean INSTANCE = new LoggersByName();

    private final LogManager manager = LogManager.getLogManager();

    public List<String> getLoggerNames() {
        return Collections.list(manager.getLoggerNames());
    }

    public String getLoggerLevel(String name) {
        Logger logger = manager.getLogger(name);
        return logger == null ? null : Objects.toString(logger.getLevel(), "");
    }

    public void setLoggerLevel(String name, String level) {
        Logger logger = manager.getLogger(name);
        if (logger == null) {
            throw new IllegalArgumentException("Logger " + name + " does not exist");
        }
        logger.setLevel(level == null ? null : Level.parse(level));
    }

    public String getParentLoggerName(String name) {
        Logger logger = manager.getLogger(name);
        return logger == null ? null : logger.getParent() == null ? "" : logger.getParent().getName();
    }
}
