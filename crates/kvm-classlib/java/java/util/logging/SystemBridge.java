package java.util.logging;

import java.kvm.SystemLoggers;
import java.util.ResourceBundle;

/** Serves {@link System#getLogger} from {@code java.util.logging}. */
final class SystemBridge extends System.LoggerFinder {
    /** By the ordinals of the system's levels. */
    private static final Level[] LEVELS =
            {Level.ALL, Level.FINER, Level.FINE, Level.INFO, Level.WARNING, Level.SEVERE, Level.OFF};

    static {
        SystemLoggers.standard = new SystemBridge();
    }

    private SystemBridge() {}

    @Override
    public System.Logger getLogger(String name, Module module) {
        Logger logger = Logger.getLogger(name);
        return new System.Logger() {
            public String getName() {
                return logger.getName();
            }

            public boolean isLoggable(Level level) {
                return logger.isLoggable(LEVELS[level.ordinal()]);
            }

            public void log(Level level, ResourceBundle bundle, String message, Throwable thrown) {
                logger.logrb(LEVELS[level.ordinal()], bundle, message, thrown);
            }

            public void log(Level level, ResourceBundle bundle, String message, Object... parameters) {
                logger.logrb(LEVELS[level.ordinal()], bundle, message, parameters);
            }
        };
    }
}
