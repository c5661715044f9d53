package java.lang;

import java.io.Console;
import java.io.InputStream;
import java.io.PrintStream;
import java.kvm.ConsoleStream;
import java.kvm.Members;
import java.kvm.StandardInput;
import java.kvm.SystemLoggers;
import java.kvm.Terminal;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.ResourceBundle;
import java.util.function.Supplier;

/** The standard streams, clocks, properties and other services of the VM. */
public final class System {
    // Not final as they are in Java SE, whose setters go behind the VM's back to change them.
    public static InputStream in = new StandardInput();
    public static PrintStream out = new PrintStream(new ConsoleStream(1));
    public static PrintStream err = new PrintStream(new ConsoleStream(2));

    /** Null while the properties are the initial ones. */
    private static PropertyTable properties;
    private static String lineSeparator;

    private System() {}

    public static void setIn(InputStream stream) {
        in = stream;
    }

    public static void setOut(PrintStream stream) {
        out = stream;
    }

    public static void setErr(PrintStream stream) {
        err = stream;
    }

    public static Console console() {
        return Terminal.CONSOLE;
    }

    public static native void arraycopy(Object source, int sourceStart, Object target, int targetStart, int length);

    public static native int identityHashCode(Object object);

    public static native long currentTimeMillis();

    public static native long nanoTime();

    public static void exit(int status) {
        Runtime.shutDown(status);
    }

    public static native void gc();

    public static String lineSeparator() {
        return lineSeparator != null ? lineSeparator : (lineSeparator = initialLineSeparator());
    }

    private static native String initialLineSeparator();

    private static String checkKey(String key) {
        if (key == null) {
            throw new NullPointerException("key can't be null");
        }
        if (key.isEmpty()) {
            throw new IllegalArgumentException("key can't be empty");
        }
        return key;
    }

    public static String getProperty(String key) {
        checkKey(key);
        return properties == null ? initialProperty(key) : properties.get(key);
    }

    public static String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value == null ? fallback : value;
    }

    public static synchronized String setProperty(String key, String value) {
        return changeableProperties().set(checkKey(key), value);
    }

    public static synchronized String clearProperty(String key) {
        return changeableProperties().clear(checkKey(key));
    }

    public static synchronized Properties getProperties() {
        PropertyTable.Whole whole = changeableProperties().whole();
        properties = whole;
        return whole.properties;
    }

    public static synchronized void setProperties(Properties all) {
        properties = all == null ? null : new PropertyTable.Whole(all);
    }

    private static PropertyTable changeableProperties() {
        return properties != null ? properties : (properties = new PropertyTable.Changes());
    }

    /** The keys that may have an initial value. */
    static native String[] initialKeys();

    /** Asks the host's settings, then the platform, then the VM's defaults. */
    static native String initialProperty(String key);

    public static String getenv(String name) {
        return getenv().get(Objects.requireNonNull(name));
    }

    public static Map<String, String> getenv() {
        String[] namesAndValues = environment();
        Map<String, String> variables = new HashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            variables.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        return Collections.unmodifiableMap(variables);
    }

    private static native String[] environment();

    @Deprecated
    public static SecurityManager getSecurityManager() {
        return null;
    }

    @Deprecated
    public static void setSecurityManager(SecurityManager manager) {
        throw new UnsupportedOperationException("Setting a Security Manager is not supported");
    }

    @Deprecated
    public static void runFinalization() {}

    public static void load(String file) {
        Runtime.getRuntime().load(file);
    }

    public static void loadLibrary(String name) {
        Runtime.getRuntime().loadLibrary(name);
    }

    public static String mapLibraryName(String name) {
        String system = getProperty("os.name", "");
        if (system.startsWith("Windows")) {
            return name.concat(".dll");
        }
        return "lib".concat(name).concat(system.startsWith("Mac") ? ".dylib" : ".so");
    }

    public static Logger getLogger(String name) {
        return LoggerFinder.getLoggerFinder().getLogger(Objects.requireNonNull(name), moduleOf(Members.caller()));
    }

    public static Logger getLogger(String name, ResourceBundle bundle) {
        return LoggerFinder.getLoggerFinder().getLocalizedLogger(
                Objects.requireNonNull(name), Objects.requireNonNull(bundle), moduleOf(Members.caller()));
    }

    private static Module moduleOf(Class<?> caller) {
        return (caller == null ? System.class : caller).getModule();
    }

    /** Logs through whatever framework the program has chosen. */
    public interface Logger {
        /** How much a message matters. */
        enum Level {
            ALL(Integer.MIN_VALUE), TRACE(400), DEBUG(500), INFO(800), WARNING(900), ERROR(1000),
            OFF(Integer.MAX_VALUE);

            private final int severity;

            Level(int severity) {
                this.severity = severity;
            }

            public final String getName() {
                return name();
            }

            public final int getSeverity() {
                return severity;
            }
        }

        String getName();

        boolean isLoggable(Level level);

        void log(Level level, ResourceBundle bundle, String message, Throwable thrown);

        void log(Level level, ResourceBundle bundle, String format, Object... parameters);

        default void log(Level level, String message) {
            log(level, null, message, (Object[]) null);
        }

        default void log(Level level, String message, Throwable thrown) {
            log(level, null, message, thrown);
        }

        default void log(Level level, String format, Object... parameters) {
            log(level, null, format, parameters);
        }

        default void log(Level level, Object value) {
            Objects.requireNonNull(value);
            if (isLoggable(Objects.requireNonNull(level))) {
                log(level, null, value.toString(), (Object[]) null);
            }
        }

        default void log(Level level, Supplier<String> message) {
            Objects.requireNonNull(message);
            if (isLoggable(Objects.requireNonNull(level))) {
                log(level, null, message.get(), (Object[]) null);
            }
        }

        default void log(Level level, Supplier<String> message, Throwable thrown) {
            Objects.requireNonNull(message);
            if (isLoggable(Objects.requireNonNull(level))) {
                log(level, null, message.get(), thrown);
            }
        }
    }

    /** The service that makes {@link Logger}s. */
    public abstract static class LoggerFinder {
        protected LoggerFinder() {}

        public static LoggerFinder getLoggerFinder() {
            return SystemLoggers.finder();
        }

        public abstract Logger getLogger(String name, Module module);

        public Logger getLocalizedLogger(String name, ResourceBundle bundle, Module module) {
            return SystemLoggers.localized(getLogger(name, module), bundle);
        }
    }
}
