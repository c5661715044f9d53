package java.util.logging;

import java.text.NumberFormat;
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
        return BY_NAME.computeIfAbsent(name, Logger::new);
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

    public void log(Level level, String message, Throwable thrown) {
        if (level.intValue() >= Level.INFO.intValue() && isLoggable(level)) {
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

    /** Puts the parameters in place of <code>{0}</code>, <code>{1}</code> and so on. */
    public void log(Level level, String message, Object[] parameters) {
        if (!isLoggable(level)) {
            return;
        }
        String[] pieces = String.valueOf(message).split("\\{", -1);
        StringBuilder text = new StringBuilder(pieces[0]);
        for (int i = 1; i < pieces.length; i++) {
            int index = pieces[i].startsWith("}", 1) ? Character.digit(pieces[i].charAt(0), 10) : -1;
            if (index >= 0 && parameters != null && index < parameters.length) {
                Object value = parameters[index];
                text.append(value instanceof Number ? NumberFormat.getInstance().format(value) : value);
                text.append(pieces[i].substring(2));
            } else {
                text.append('{').append(pieces[i]);
            }
        }
        log(level, text.toString());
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
