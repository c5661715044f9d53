package java.util.logging;

import java.util.Locale;
import java.util.function.Supplier;

/** The logging properties of one class or logger. One that is absent or malformed gives the fallback. */
final class Settings {
    private final LogManager manager = LogManager.getLogManager();
    private final String prefix;

    Settings(String owner) {
        prefix = owner + ".";
    }

    String text(String key, String fallback) {
        String value = manager.getProperty(prefix + key);
        return value == null ? fallback : value.trim();
    }

    long number(String key, long fallback) {
        try {
            return Long.parseLong(text(key, ""));
        } catch (NumberFormatException malformed) {
            return fallback;
        }
    }

    boolean flag(String key, boolean fallback) {
        String value = text(key, "").toLowerCase(Locale.ROOT);
        return value.equals("true") || value.equals("1") || fallback && !value.equals("false") && !value.equals("0");
    }

    Level level(String key, Level fallback) {
        String name = text(key, null);
        Level level = name == null ? null : Level.named(name);
        return level == null ? fallback : level;
    }

    <T> T instance(String key, Class<T> type, Supplier<T> fallback) {
        String name = text(key, null);
        try {
            return name == null ? fallback.get() : type.cast(create(name));
        } catch (Exception unusable) {
            return fallback.get();
        }
    }

    /** The usual classes are named here, so that a ROM image has them. */
    static Object create(String className) throws ReflectiveOperationException {
        switch (className) {
            case "java.util.logging.ConsoleHandler": return new ConsoleHandler();
            case "java.util.logging.SimpleFormatter": return new SimpleFormatter();
            case "java.util.logging.XMLFormatter": return new XMLFormatter();
            default: return instantiate(ClassLoader.getSystemClassLoader().loadClass(className));
        }
    }

    @SuppressWarnings("deprecation")
    static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        return type.newInstance();
    }
}
