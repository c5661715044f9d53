package java.util.logging;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.function.Supplier;

/** Passes records that matter enough to its handlers, and to those of its ancestors. */
public class Logger {
    public static final String GLOBAL_LOGGER_NAME = "global";
    private static final Handler[] NO_HANDLERS = {};
    @Deprecated
    public static final Logger global = new Logger(GLOBAL_LOGGER_NAME, null);

    /** Counts the changes to levels and parents, each of which may change the threshold of any logger. */
    private static long changes = 1;

    private final String name;
    private Logger parent;
    private Level level;
    private Filter filter;
    private boolean useParentHandlers = true;
    /** Replaced whole, so that logging needs no lock. */
    private Handler[] handlers = NO_HANDLERS;
    private String bundleName;
    /** Null if it has none. */
    private ResourceBundle bundle;
    /** Where to find the bundle for another locale, unless the program has given it. */
    private ClassLoader bundleLoader;
    private Locale bundleLocale;
    /** The level in force, as it was after so many {@link #changes}. */
    private int threshold;
    private long thresholdAge;

    protected Logger(String name, String bundleName) {
        this.name = name;
        useBundleNamed(bundleName);
    }

    @SuppressWarnings("deprecation")
    public static final Logger getGlobal() {
        LogManager.getLogManager();
        return global;
    }

    public static Logger getLogger(String name) {
        return LogManager.getLogManager().demand(Objects.requireNonNull(name));
    }

    public static Logger getLogger(String name, String bundleName) {
        Logger logger = getLogger(name);
        logger.useBundleNamed(bundleName);
        return logger;
    }

    public static Logger getAnonymousLogger() {
        return getAnonymousLogger(null);
    }

    public static Logger getAnonymousLogger(String bundleName) {
        Logger logger = new Logger(null, bundleName);
        logger.attachTo(LogManager.getLogManager().root);
        return logger;
    }

    public String getName() {
        return name;
    }

    public Logger getParent() {
        return parent;
    }

    public void setParent(Logger parent) {
        attachTo(Objects.requireNonNull(parent));
    }

    final void attachTo(Logger ancestor) {
        parent = ancestor;
        changes++;
    }

    public Level getLevel() {
        return level;
    }

    public void setLevel(Level level) {
        this.level = level;
        changes++;
    }

    public boolean isLoggable(Level wanted) {
        if (thresholdAge != changes) {
            findThreshold();
        }
        return wanted.intValue() >= threshold && threshold != Integer.MAX_VALUE;
    }

    private void findThreshold() {
        long age = changes;
        Level found = null;
        for (Logger logger = this; logger != null && found == null; logger = logger.parent) {
            found = logger.level;
        }
        threshold = (found != null ? found : Level.INFO).intValue();
        thresholdAge = age;
    }

    public Filter getFilter() {
        return filter;
    }

    public void setFilter(Filter filter) {
        this.filter = filter;
    }

    public boolean getUseParentHandlers() {
        return useParentHandlers;
    }

    public void setUseParentHandlers(boolean useParentHandlers) {
        this.useParentHandlers = useParentHandlers;
    }

    public Handler[] getHandlers() {
        return handlers.clone();
    }

    public void addHandler(Handler handler) {
        Objects.requireNonNull(handler);
        synchronized (NO_HANDLERS) {
            Handler[] more = Arrays.copyOf(handlers, handlers.length + 1);
            more[handlers.length] = handler;
            handlers = more;
        }
    }

    public void removeHandler(Handler handler) {
        synchronized (NO_HANDLERS) {
            List<Handler> rest = new ArrayList<>(Arrays.asList(handlers));
            rest.remove(handler);
            handlers = rest.toArray(NO_HANDLERS);
        }
    }

    public String getResourceBundleName() {
        return bundleName;
    }

    public ResourceBundle getResourceBundle() {
        if (bundleLoader != null && !Locale.getDefault().equals(bundleLocale)) {
            bundleLocale = Locale.getDefault();
            bundle = findBundle(bundleName, bundleLoader);
        }
        return bundle;
    }

    public synchronized void setResourceBundle(ResourceBundle given) {
        String baseName = given.getBaseBundleName();
        if (baseName == null || baseName.isEmpty()) {
            throw new IllegalArgumentException("resource bundle must have a name");
        }
        if (bundleName != null && !bundleName.equals(baseName)) {
            throw new IllegalArgumentException("can't replace resource bundle");
        }
        bundleLoader = null;
        bundleName = baseName;
        bundle = given;
    }

    private synchronized void useBundleNamed(String wanted) {
        if (bundleName != null && !bundleName.equals(wanted)) {
            throw new IllegalArgumentException(bundleName + " != " + wanted);
        }
        if (bundleName == null && wanted != null) {
            bundle = findBundle(wanted, contextLoader());
            if (bundle == null) {
                throw new MissingResourceException("Can't find " + wanted + " bundle from ", wanted, "");
            }
            bundleName = wanted;
            bundleLocale = Locale.getDefault();
            bundleLoader = contextLoader();
        }
    }

    private static ClassLoader contextLoader() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        return loader != null ? loader : ClassLoader.getSystemClassLoader();
    }

    private static ResourceBundle findBundle(String baseName, ClassLoader loader) {
        try {
            return ResourceBundle.getBundle(baseName, Locale.getDefault(), loader);
        } catch (MissingResourceException absent) {
            return null;
        }
    }

    public void log(LogRecord record) {
        Filter own = filter;
        if (!isLoggable(record.getLevel()) || own != null && !own.isLoggable(record)) {
            return;
        }
        for (Logger logger = this; logger != null; logger = logger.getUseParentHandlers() ? logger.getParent() : null) {
            for (Handler handler : logger.getHandlers()) {
                handler.publish(record);
            }
        }
    }

    private LogRecord record(Level level, String message, Object[] parameters, Throwable thrown) {
        LogRecord record = new LogRecord(level, message);
        record.setLoggerName(name);
        record.setParameters(parameters);
        record.setThrown(thrown);
        return record;
    }

    private static LogRecord from(String type, String method, LogRecord record) {
        record.setSourceClassName(type);
        record.setSourceMethodName(method);
        return record;
    }

    /** A logger with no bundle has that of its nearest ancestor. */
    private void logWithOwnBundle(LogRecord record) {
        Logger owner = this;
        while (owner != null && owner.getResourceBundleName() == null) {
            owner = owner.getParent();
        }
        logWithBundle(owner == null ? null : owner.getResourceBundle(), record);
    }

    private void logWithBundleNamed(String baseName, LogRecord record) {
        record.setResourceBundleName(baseName);
        logWithBundle(baseName == null ? null : findBundle(baseName, contextLoader()), record);
    }

    private void logWithBundle(ResourceBundle catalogue, LogRecord record) {
        if (catalogue != null) {
            record.setResourceBundleName(catalogue.getBaseBundleName());
            record.setResourceBundle(catalogue);
        }
        log(record);
    }

    public void log(Level level, String message) {
        if (isLoggable(level)) {
            logWithOwnBundle(record(level, message, null, null));
        }
    }

    public void log(Level level, Supplier<String> message) {
        if (isLoggable(level)) {
            logWithOwnBundle(record(level, message.get(), null, null));
        }
    }

    public void log(Level level, String message, Object parameter) {
        if (isLoggable(level)) {
            logWithOwnBundle(record(level, message, new Object[] {parameter}, null));
        }
    }

    public void log(Level level, String message, Object[] parameters) {
        if (isLoggable(level)) {
            logWithOwnBundle(record(level, message, parameters, null));
        }
    }

    public void log(Level level, String message, Throwable thrown) {
        if (isLoggable(level)) {
            logWithOwnBundle(record(level, message, null, thrown));
        }
    }

    public void log(Level level, Throwable thrown, Supplier<String> message) {
        if (isLoggable(level)) {
            logWithOwnBundle(record(level, message.get(), null, thrown));
        }
    }

    public void logp(Level level, String type, String method, String message) {
        if (isLoggable(level)) {
            logWithOwnBundle(from(type, method, record(level, message, null, null)));
        }
    }

    public void logp(Level level, String type, String method, Supplier<String> message) {
        if (isLoggable(level)) {
            logWithOwnBundle(from(type, method, record(level, message.get(), null, null)));
        }
    }

    public void logp(Level level, String type, String method, String message, Object parameter) {
        if (isLoggable(level)) {
            logWithOwnBundle(from(type, method, record(level, message, new Object[] {parameter}, null)));
        }
    }

    public void logp(Level level, String type, String method, String message, Object[] parameters) {
        if (isLoggable(level)) {
            logWithOwnBundle(from(type, method, record(level, message, parameters, null)));
        }
    }

    public void logp(Level level, String type, String method, String message, Throwable thrown) {
        if (isLoggable(level)) {
            logWithOwnBundle(from(type, method, record(level, message, null, thrown)));
        }
    }

    public void logp(Level level, String type, String method, Throwable thrown, Supplier<String> message) {
        if (isLoggable(level)) {
            logWithOwnBundle(from(type, method, record(level, message.get(), null, thrown)));
        }
    }

    @Deprecated
    public void logrb(Level level, String type, String method, String bundle, String message) {
        if (isLoggable(level)) {
            logWithBundleNamed(bundle, from(type, method, record(level, message, null, null)));
        }
    }

    @Deprecated
    public void logrb(Level level, String type, String method, String bundle, String message, Object parameter) {
        if (isLoggable(level)) {
            logWithBundleNamed(bundle, from(type, method, record(level, message, new Object[] {parameter}, null)));
        }
    }

    @Deprecated
    public void logrb(Level level, String type, String method, String bundle, String message, Object[] parameters) {
        if (isLoggable(level)) {
            logWithBundleNamed(bundle, from(type, method, record(level, message, parameters, null)));
        }
    }

    @Deprecated
    public void logrb(Level level, String type, String method, String bundle, String message, Throwable thrown) {
        if (isLoggable(level)) {
            logWithBundleNamed(bundle, from(type, method, record(level, message, null, thrown)));
        }
    }

    public void logrb(
            Level level, String type, String method, ResourceBundle bundle, String message, Object... parameters) {
        if (isLoggable(level)) {
            logWithBundle(bundle, from(type, method, record(level, message, parameters, null)));
        }
    }

    public void logrb(Level level, ResourceBundle bundle, String message, Object... parameters) {
        if (isLoggable(level)) {
            logWithBundle(bundle, record(level, message, parameters, null));
        }
    }

    public void logrb(
            Level level, String type, String method, ResourceBundle bundle, String message, Throwable thrown) {
        if (isLoggable(level)) {
            logWithBundle(bundle, from(type, method, record(level, message, null, thrown)));
        }
    }

    public void logrb(Level level, ResourceBundle bundle, String message, Throwable thrown) {
        if (isLoggable(level)) {
            logWithBundle(bundle, record(level, message, null, thrown));
        }
    }

    public void entering(String type, String method) {
        logp(Level.FINER, type, method, "ENTRY");
    }

    public void entering(String type, String method, Object parameter) {
        logp(Level.FINER, type, method, "ENTRY {0}", parameter);
    }

    public void entering(String type, String method, Object[] parameters) {
        if (isLoggable(Level.FINER)) {
            StringBuilder message = new StringBuilder("ENTRY");
            for (int i = 0; parameters != null && i < parameters.length; i++) {
                message.append(" {").append(i).append('}');
            }
            logp(Level.FINER, type, method, message.toString(), parameters);
        }
    }

    public void exiting(String type, String method) {
        logp(Level.FINER, type, method, "RETURN");
    }

    public void exiting(String type, String method, Object result) {
        logp(Level.FINER, type, method, "RETURN {0}", result);
    }

    public void throwing(String type, String method, Throwable thrown) {
        logp(Level.FINER, type, method, "THROW", thrown);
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
