package java.kvm;

import java.util.ResourceBundle;
import java.util.ServiceLoader;
import java.util.logging.Level;

/** Finds what serves {@link System#getLogger}: a program's own service, or else the logging module. */
public final class SystemLoggers {
    /** The logging module sets this as it is initialised, since nothing here may depend on it. */
    public static System.LoggerFinder standard;
    private static System.LoggerFinder chosen;

    private SystemLoggers() {}

    public static synchronized System.LoggerFinder finder() {
        if (chosen == null) {
            chosen = ServiceLoader.load(System.LoggerFinder.class, ClassLoader.getSystemClassLoader()).findFirst()
                    .orElseGet(SystemLoggers::standard);
        }
        return chosen;
    }

    private static System.LoggerFinder standard() {
        try {
            Class.forName("java.util.logging.SystemBridge");
            return standard;
        } catch (ClassNotFoundException absent) {
            throw new UnsupportedOperationException("System.getLogger needs java.util.logging", absent);
        }
    }

    public static System.Logger localized(System.Logger logger, ResourceBundle bundle) {
        return new System.Logger() {
            public String getName() {
                return logger.getName();
            }

            public boolean isLoggable(Level level) {
                return logger.isLoggable(level);
            }

            public void log(Level level, String key) {
                logger.log(level, bundle, key, (Object[]) null);
            }

            public void log(Level level, String key, Throwable thrown) {
                logger.log(level, bundle, key, thrown);
            }

            public void log(Level level, String key, Object... parameters) {
                logger.log(level, bundle, key, parameters);
            }

            public void log(Level level, ResourceBundle other, String key, Throwable thrown) {
                logger.log(level, other, key, thrown);
            }

            public void log(Level level, ResourceBundle other, String key, Object... parameters) {
                logger.log(level, other, key, parameters);
            }
        };
    }
}
