package java.lang;

import java.util.Hashtable;
import java.util.Properties;

/** The system properties of a program that changes them. Its two forms keep {@link Properties} out of most firmware. */
abstract class PropertyTable {
    abstract String get(String key);

    /** Gives the previous value, as {@link #clear} does. */
    abstract String set(String key, String value);

    abstract String clear(String key);

    abstract Whole whole();

    /** What the program has changed, over the initial properties. */
    static final class Changes extends PropertyTable {
        /** {@code Boolean.FALSE} stands for a property that has been cleared. */
        private final Hashtable<String, Object> changes = new Hashtable<>();

        String get(String key) {
            Object changed = changes.get(key);
            return changed == null ? System.initialProperty(key) : changed instanceof String ? (String) changed : null;
        }

        String set(String key, String value) {
            return change(key, value);
        }

        String clear(String key) {
            return change(key, Boolean.FALSE);
        }

        private String change(String key, Object value) {
            String previous = get(key);
            changes.put(key, value);
            return previous;
        }

        Whole whole() {
            Properties all = new Properties();
            for (String key : System.initialKeys()) {
                all.compute(key, (unused, old) -> get(key));
            }
            for (String key : changes.keySet()) {
                all.compute(key, (unused, old) -> get(key));
            }
            return new Whole(all);
        }
    }

    /** A table that the program holds too. */
    static final class Whole extends PropertyTable {
        final Properties properties;

        Whole(Properties properties) {
            this.properties = properties;
        }

        String get(String key) {
            return properties.getProperty(key);
        }

        String set(String key, String value) {
            return (String) properties.setProperty(key, value);
        }

        String clear(String key) {
            return (String) properties.remove(key);
        }

        Whole whole() {
            return this;
        }
    }
}
