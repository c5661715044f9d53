package java.sql;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.kvm.Members;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.StringTokenizer;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** The drivers that have registered. A caller sees only those whose classes its own loader finds. */
public class DriverManager {
    private static final List<Registration> REGISTERED = new CopyOnWriteArrayList<>();
    private static final Object LOADING = new Object();

    private static boolean areLoaded;
    private static int loginTimeout;
    private static PrintWriter logWriter;
    private static PrintStream logStream;

    private static final class Registration {
        final Driver driver;
        /** Null if there is none. */
        final DriverAction action;

        Registration(Driver driver, DriverAction action) {
            this.driver = driver;
            this.action = action;
        }
    }

    private DriverManager() {}

    public static PrintWriter getLogWriter() {
        return logWriter;
    }

    public static void setLogWriter(PrintWriter writer) {
        logStream = null;
        logWriter = writer;
    }

    @Deprecated
    public static PrintStream getLogStream() {
        return logStream;
    }

    @Deprecated
    public static void setLogStream(PrintStream stream) {
        logStream = stream;
        logWriter = stream == null ? null : new PrintWriter(stream);
    }

    public static void println(String message) {
        PrintWriter writer = logWriter;
        if (writer != null) {
            writer.println(message);
            writer.flush();
        }
    }

    public static void setLoginTimeout(int seconds) {
        loginTimeout = seconds;
    }

    public static int getLoginTimeout() {
        return loginTimeout;
    }

    public static Connection getConnection(String url) throws SQLException {
        return getConnection(url, new Properties());
    }

    public static Connection getConnection(String url, String user, String password) throws SQLException {
        Properties properties = new Properties();
        if (user != null) {
            properties.put("user", user);
        }
        if (password != null) {
            properties.put("password", password);
        }
        return getConnection(url, properties);
    }

    public static Connection getConnection(String url, Properties properties) throws SQLException {
        if (url == null) {
            throw new SQLException("The url cannot be null", "08001");
        }
        SQLException firstFailure = null;
        for (Driver driver : visible()) {
            try {
                Connection connection = driver.connect(url, properties);
                if (connection != null) {
                    return connection;
                }
            } catch (SQLException failure) {
                firstFailure = firstFailure != null ? firstFailure : failure;
            }
        }
        throw firstFailure != null ? firstFailure : new SQLException("No suitable driver found for " + url, "08001");
    }

    public static Driver getDriver(String url) throws SQLException {
        for (Driver driver : visible()) {
            try {
                if (driver.acceptsURL(url)) {
                    return driver;
                }
            } catch (SQLException refused) {
                continue;
            }
        }
        throw new SQLException("No suitable driver", "08001");
    }

    public static void registerDriver(Driver driver) throws SQLException {
        registerDriver(driver, null);
    }

    public static void registerDriver(Driver driver, DriverAction action) throws SQLException {
        synchronized (REGISTERED) {
            if (registrationOf(Objects.requireNonNull(driver)) == null) {
                REGISTERED.add(new Registration(driver, action));
            }
        }
    }

    public static void deregisterDriver(Driver driver) throws SQLException {
        Registration registration = registrationOf(driver);
        if (registration == null) {
            return;
        } else if (!isVisible(driver)) {
            throw new SecurityException();
        } else if (registration.action != null) {
            registration.action.deregister();
        }
        REGISTERED.remove(registration);
    }

    private static Registration registrationOf(Driver driver) {
        for (Registration each : REGISTERED) {
            if (each.driver == driver) {
                return each;
            }
        }
        return null;
    }

    public static Enumeration<Driver> getDrivers() {
        return Collections.enumeration(visible());
    }

    public static Stream<Driver> drivers() {
        return visible().stream();
    }

    private static List<Driver> visible() {
        loadDrivers();
        List<Driver> drivers = new ArrayList<>();
        for (Registration each : REGISTERED) {
            if (isVisible(each.driver)) {
                drivers.add(each.driver);
            }
        }
        return drivers;
    }

    private static boolean isVisible(Driver driver) {
        Class<?> caller = Members.caller();
        ClassLoader loader = caller == null ? Thread.currentThread().getContextClassLoader() : caller.getClassLoader();
        try {
            return loader == driver.getClass().getClassLoader()
                    || Class.forName(driver.getClass().getName(), true, loader) == driver.getClass();
        } catch (ClassNotFoundException hidden) {
            return false;
        }
    }

    /** A driver registers itself when its class is initialised. One that is broken is left out. */
    private static void loadDrivers() {
        synchronized (LOADING) {
            if (areLoaded) {
                return;
            }
            areLoaded = true;
            try {
                ServiceLoader.load(Driver.class).forEach(driver -> {});
            } catch (ServiceConfigurationError | LinkageError broken) {
                println("DriverManager.Initialize: load failed: " + broken);
            }
            for (StringTokenizer names = new StringTokenizer(System.getProperty("jdbc.drivers", ""),
                    ":"); names.hasMoreTokens();) {
                try {
                    Class.forName(names.nextToken(), true, ClassLoader.getSystemClassLoader());
                } catch (ClassNotFoundException missing) {
                    println("DriverManager.Initialize: load failed: " + missing);
                }
            }
        }
    }
}
