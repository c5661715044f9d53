package java.util.logging;

import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Holds the named loggers, and configures them from properties. */
public class LogManager {
    public static final String LOGGING_MXBEAN_NAME = "java.util.logging:type=Logging";

    /** What a JDK has in {@code conf/logging.properties}. */
    private static final String DEFAULTS = "handlers=java.util.logging.ConsoleHandler\n.level=INFO\n"
            + "java.util.logging.FileHandler.pattern=%h/java%u.log\njava.util.logging.FileHandler.limit=50000\n"
            + "java.util.logging.FileHandler.count=1\njava.util.logging.FileHandler.maxLocks=100\n"
            + "java.util.logging.FileHandler.formatter=java.util.logging.XMLFormatter\n"
            + "java.util.logging.ConsoleHandler.level=INFO\n"
            + "java.util.logging.ConsoleHandler.formatter=java.util.logging.SimpleFormatter\n";
    private static final LogManager INSTANCE = create();

    final Logger root = new Root();
    private final LoggerTree loggers = new LoggerTree();
    /** Those with handlers from the configuration, which are kept so that the handlers get closed. */
    private final Set<Logger> kept = new HashSet<>();
    private final Map<Runnable, Runnable> listeners = new IdentityHashMap<>();
    private Properties properties = new Properties();
    private boolean hasStarted;
    private boolean isReady;
    /** The root's handlers are made only when something needs them. */
    private boolean owesRootHandlers;

    protected LogManager() {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(null, this::reset, "Logging-Cleaner", 0, false));
        } catch (IllegalStateException alreadyEnding) {
            // The handlers of a VM that is ending stay open.
        }
    }

    private static LogManager create() {
        String name = System.getProperty("java.util.logging.manager");
        try {
            return name == null ? new LogManager() : (LogManager) createOfProgram(name);
        } catch (Exception failure) {
            System.err.println("Could not load Logmanager \"" + name + "\"");
            failure.printStackTrace();
            return new LogManager();
        }
    }

    private static Object createOfProgram(String className) throws ReflectiveOperationException {
        try {
            return Settings.create(className);
        } catch (ClassNotFoundException notOnClassPath) {
            return Settings.instantiate(Thread.currentThread().getContextClassLoader().loadClass(className));
        }
    }

    public static LogManager getLogManager() {
        if (INSTANCE != null && !INSTANCE.isReady) {
            INSTANCE.start();
        }
        return INSTANCE;
    }

    /** The configuration may itself log, and so come back here. */
    @SuppressWarnings("deprecation")
    private void start() {
        synchronized (kept) {
            if (hasStarted) {
                return;
            }
            hasStarted = true;
            root.setLevel(Level.INFO);
            try {
                addLogger(root);
                addLogger(Logger.global);
                readConfiguration();
            } catch (IOException | RuntimeException unreadable) {
                // As on HotSpot, a program then runs with no handlers.
            } finally {
                isReady = true;
            }
        }
    }

    final Logger demand(String name) {
        Logger logger = getLogger(name);
        while (logger == null) {
            Logger made = new Logger(name, null);
            logger = addLogger(made) ? made : getLogger(name);
        }
        return logger;
    }

    public Logger getLogger(String name) {
        return loggers.find(name);
    }

    public Enumeration<String> getLoggerNames() {
        return Collections.enumeration(loggers.names());
    }

    public boolean addLogger(Logger logger) {
        String name = Objects.requireNonNull(logger.getName());
        synchronized (kept) {
            if (!loggers.add(logger)) {
                return false;
            }
            if (logger.getLevel() == null) {
                applyLevel(logger);
            }
            applyUseOfParent(logger);
            applyHandlers(logger, name + ".handlers");
            // An ancestor that is configured must exist, to have an effect.
            for (String above = name; !(above = LoggerTree.parentOf(above)).isEmpty();) {
                if (getProperty(above + ".level") != null || getProperty(above + ".handlers") != null) {
                    demand(above);
                }
            }
            return true;
        }
    }

    private void applyLevel(Logger logger) {
        String name = getProperty(logger.getName() + ".level");
        Level level = name == null ? null : Level.named(name.trim());
        if (level != null) {
            logger.setLevel(level);
        } else if (name != null) {
            System.err.println("Bad level value for property: " + logger.getName() + ".level");
        }
    }

    private void applyUseOfParent(Logger logger) {
        String value = getProperty(logger.getName() + ".useParentHandlers");
        if (value != null) {
            logger.setUseParentHandlers(!value.trim().equalsIgnoreCase("false") && !value.trim().equals("0"));
        }
    }

    private void applyHandlers(Logger logger, String key) {
        for (String name : wordsOf(key)) {
            try {
                Handler handler = (Handler) Settings.create(name);
                handler.setLevel(new Settings(name).level("level", handler.getLevel()));
                logger.addHandler(handler);
                kept.add(logger);
            } catch (Exception failure) {
                System.err.println("Can't load log handler \"" + name + "\"");
                System.err.println(failure);
                failure.printStackTrace();
            }
        }
    }

    private List<String> wordsOf(String key) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer all = new StringTokenizer(Objects.toString(getProperty(key), ""), ", \t\r\n\f");
                all.hasMoreTokens();) {
            words.add(all.nextToken());
        }
        return words;
    }

    public String getProperty(String key) {
        return properties.getProperty(key);
    }

    public void reset() {
        synchronized (kept) {
            properties = new Properties();
            owesRootHandlers = false;
            for (Logger logger : allLoggers()) {
                closeHandlers(logger);
                logger.setLevel(logger == root ? Level.INFO : null);
            }
            kept.clear();
        }
    }

    private List<Logger> allLoggers() {
        return loggers.names().stream().map(loggers::find).filter(Objects::nonNull).collect(Collectors.toList());
    }

    private static void closeHandlers(Logger logger) {
        for (Handler handler : logger.getHandlers()) {
            logger.removeHandler(handler);
            try {
                handler.close();
            } catch (Exception failure) {
                // The others must still be closed.
            }
        }
    }

    private static InputStream openConfiguration() throws IOException {
        String file = System.getProperty("java.util.logging.config.file");
        return file != null ? new FileInputStream(file)
                : new ByteArrayInputStream(DEFAULTS.getBytes(StandardCharsets.ISO_8859_1));
    }

    public void readConfiguration() throws IOException {
        String name = System.getProperty("java.util.logging.config.class");
        try {
            if (name != null) {
                createOfProgram(name);
                return;
            }
        } catch (Exception failure) {
            System.err.println("Logging configuration class \"" + name + "\" failed");
            System.err.println(failure);
        }
        try (InputStream in = openConfiguration()) {
            readConfiguration(in);
        }
    }

    public void readConfiguration(InputStream in) throws IOException {
        synchronized (kept) {
            reset();
            load(properties, in);
            for (String name : wordsOf("config")) {
                try {
                    Settings.create(name);
                } catch (Exception failure) {
                    System.err.println("Can't load config class \"" + name + "\"");
                    System.err.println(failure);
                }
            }
            for (Logger logger : allLoggers()) {
                applyLevel(logger);
                // The first configuration also serves the two loggers that precede it.
                if (!isReady) {
                    applyUseOfParent(logger);
                }
                if (!isReady && (logger == root || logger.getName().equals(Logger.GLOBAL_LOGGER_NAME))) {
                    applyHandlers(logger, logger.getName() + ".handlers");
                }
            }
            owesRootHandlers = true;
        }
        tellListeners();
    }

    private static void load(Properties target, InputStream in) throws IOException {
        try {
            target.load(in);
        } catch (IllegalArgumentException malformed) {
            throw new IOException(malformed.getMessage(), malformed);
        }
    }

    public void updateConfiguration(Function<String, BiFunction<String, String, String>> mapper) throws IOException {
        try (InputStream in = openConfiguration()) {
            updateConfiguration(in, mapper);
        }
    }

    public void updateConfiguration(InputStream in, Function<String, BiFunction<String, String, String>> mapper)
            throws IOException {
        Properties next = new Properties();
        load(next, in);
        synchronized (kept) {
            Properties previous = properties;
            Set<String> keys = new TreeSet<>(previous.stringPropertyNames());
            keys.addAll(next.stringPropertyNames());
            for (String key : keys) {
                String old = trimmed(previous, key);
                String value = mapper == null ? trimmed(next, key) : mapper.apply(key).apply(old, trimmed(next, key));
                next.compute(key, (unused, given) -> value);
            }
            properties = next;
            keys.removeIf(key -> Objects.equals(trimmed(previous, key), trimmed(next, key)));
            keys.forEach(this::applyChange);
        }
        tellListeners();
    }

    private static String trimmed(Properties source, String key) {
        String value = source.getProperty(key);
        return value == null ? null : value.trim();
    }

    private void applyChange(String key) {
        String name = LoggerTree.parentOf(key);
        boolean isOfHandlers = key.equals("handlers") || key.endsWith(".handlers");
        Logger logger = loggers.find(name);
        if (logger == null) {
            if ((isOfHandlers || key.endsWith(".level"))
                    && loggers.names().stream().anyMatch(n -> n.startsWith(name + "."))) {
                demand(name);
            }
        } else if (key.endsWith(".level")) {
            applyLevel(logger);
        } else if (key.endsWith(".useParentHandlers")) {
            logger.setUseParentHandlers(true);
            applyUseOfParent(logger);
        } else if (isOfHandlers) {
            owesRootHandlers &= logger != root;
            closeHandlers(logger);
            owesRootHandlers |= logger == root;
            applyHandlers(logger, name + ".handlers");
        }
    }

    public LogManager addConfigurationListener(Runnable listener) {
        synchronized (listeners) {
            listeners.put(Objects.requireNonNull(listener), listener);
        }
        return this;
    }

    public void removeConfigurationListener(Runnable listener) {
        synchronized (listeners) {
            listeners.remove(Objects.requireNonNull(listener));
        }
    }

    /** All are told, and then the first failure is thrown. */
    private void tellListeners() {
        Runnable[] all;
        synchronized (listeners) {
            all = listeners.values().toArray(new Runnable[0]);
        }
        Throwable first = null;
        for (Runnable listener : all) {
            try {
                listener.run();
            } catch (RuntimeException | Error failure) {
                if (first == null) {
                    first = failure;
                } else if (first != failure) {
                    first.addSuppressed(failure);
                }
            }
        }
        if (first instanceof Error) {
            throw (Error) first;
        } else if (first != null) {
            throw (RuntimeException) first;
        }
    }

    @Deprecated
    public void checkAccess() {
        throw new SecurityException();
    }

    @Deprecated
    public static LoggingMXBean getLoggingMXBean() {
        return LoggersByName.INSTANCE;
    }

    private final class Root extends Logger {
        private boolean isMakingHandlers;

        Root() {
            super("", null);
        }

        /** Other threads wait until all are made. After that, logging takes no lock. */
        private void makeHandlers() {
            if (!owesRootHandlers && !isMakingHandlers) {
                return;
            }
            synchronized (kept) {
                if (owesRootHandlers) {
                    isMakingHandlers = true;
                    owesRootHandlers = false;
                    applyHandlers(this, "handlers");
                    isMakingHandlers = false;
                }
            }
        }

        @Override
        public Handler[] getHandlers() {
            makeHandlers();
            return super.getHandlers();
        }

        @Override
        public void addHandler(Handler handler) {
            makeHandlers();
            super.addHandler(handler);
        }

        @Override
        public void removeHandler(Handler handler) {
            makeHandlers();
            super.removeHandler(handler);
        }
    }
}
