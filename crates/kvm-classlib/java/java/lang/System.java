package java.lang;

import java.io.InputStream;
import java.io.PrintStream;
import java.kvm.ConsoleStream;
import java.kvm.StandardInput;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;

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
}
