package java.util.logging;

import java.text.MessageFormat;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Logs as Java SE does until it is configured: messages from INFO up go to standard error. There are no handlers. */
public class Logger {
    public static final String GLOBAL_LOGGER_NAME = "global";

    private static final Map<String, Logger> BY_NAME = new HashMap<>();

    private final String name;
    private Level level;

    private Logger(String name) {
        this.name = name;
        level = name.isEmpty() ? Level.INFO : null;
    }

    public static synchronized Logger getLogger(String name) {
        if (BY_NAME.isEmpty()) {
            refuseConfiguration();
        }
        return BY_NAME.computeIfAbsent(name, Logger::new);
    }

    private static void refuseConfiguration() {
        for (String setting : new String[] {"config.file", "config.class", "manager", "SimpleFormatter.format"}) {
            String property = "java.util.logging.".concat(setting);
            if (System.getProperty(property) != null) {
                throw new UnsupportedOperationException("kvm's logging cannot be configured: unset " + property);
            }
        }
    }

    public static final Logger getGlobal() {
        return getLogger(GLOBAL_LOGGER_NAME);
    }

    public String getName() {
        return name;
    }

    public Level getLevel() {
        return level;
    }

    public void setLevel(Level level) {
        this.level = level;
    }

    /** A logger with no level has that of the one whose name is its own up to the last dot. */
    private int threshold() {
        Level own = level;
        if (own != null || name.isEmpty()) {
            return (own != null ? own : Level.INFO).intValue();
        }
        return getLogger(name.substring(0, Math.max(name.lastIndexOf('.'), 0))).threshold();
    }

    public boolean isLoggable(Level level) {
        int threshold = threshold();
        return level.intValue() >= threshold && threshold != Level.OFF.intValue();
    }

    private boolean isPrinted(Level level) {
        return level.intValue() >= Level.INFO.intValue() && isLoggable(level);
    }

    public void log(Level level, String message, Throwable thrown) {
        if (isPrinted(level)) {
            synchronized (System.err) {
                System.err.println(name + " " + level + ": " + message);
                if (thrown != null) {
                    thrown.printStackTrace();
                }
            }
        }
    }

    public void log(Level level, String message) {
        log(level, message, (Throwable) null);
    }

    public void log(Level level, Supplier<String> message) {
        if (isLoggable(level)) {
            log(level, message.get());
        }
    }

    public void log(Level level, String message, Object parameter) {
        log(level, message, new Object[] {parameter});
    }

    public void log(Level level, String message, Object[] parameters) {
        if (isPrinted(level)) {
            log(level, filled(message, parameters));
        }
    }

    /** A message that is no valid format, or that has no placeholder, is left as it is. */
    private static String filled(String message, Object[] parameters) {
        if (message == null || parameters == null || parameters.length == 0 || !message.matches("(?s).*\\{\\d.*")) {
            return message;
        }
        try {
            return MessageFormat.format(message, parameters);
        } catch (IllegalArgumentException malformed) {
            return message;
        }
    }

    public void severe(String message) {
        log(Level.SEVERE, message);
    }

    public void severe(Supplier<String> message) {
        log(Level.SEVERE, message);
    }

    public void warning(String message) {
        log(Level.WARNING, message);
    }

    public void warning(Supplier<String> message) {
        log(Level.WARNING, message);
    }

    public void info(String message) {
        log(Level.INFO, message);
    }

    public void info(Supplier<String> message) {
        log(Level.INFO, message);
    }

    public void config(String message) {
        log(Level.CONFIG, message);
    }

    public void config(Supplier<String> message) {
        log(Level.CONFIG, message);
    }

    public void fine(String message) {
        log(Level.FINE, message);
    }

    public void fine(Supplier<String> message) {
        log(Level.FINE, message);
    }

    public void finer(String message) {
        log(Level.FINER, message);
    }

    public void finer(Supplier<String> message) {
        log(Level.FINER, message);
    }

    public void finest(String message) {
        log(Level.FINEST, message);
    }

    public void finest(Supplier<String> message) {
        log(Level.FINEST, message);
    }
}
