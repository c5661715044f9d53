package java.util.logging;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.function.Predicate;

/** How much a message matters. */
public class Level implements Serializable {
    private static final long serialVersionUID = -8176160795706313070L;
    /** Where the JDK has the names of its levels in other languages. */
    private static final String STANDARD_BUNDLE = "sun.util.logging.resources.logging";
    /** Every level that has been made, but for those that repeat an earlier one. */
    private static final List<Level> KNOWN = new ArrayList<>();

    public static final Level OFF = new Level("OFF", Integer.MAX_VALUE, STANDARD_BUNDLE);
    public static final Level SEVERE = new Level("SEVERE", 1000, STANDARD_BUNDLE);
    public static final Level WARNING = new Level("WARNING", 900, STANDARD_BUNDLE);
    public static final Level INFO = new Level("INFO", 800, STANDARD_BUNDLE);
    public static final Level CONFIG = new Level("CONFIG", 700, STANDARD_BUNDLE);
    public static final Level FINE = new Level("FINE", 500, STANDARD_BUNDLE);
    public static final Level FINER = new Level("FINER", 400, STANDARD_BUNDLE);
    public static final Level FINEST = new Level("FINEST", 300, STANDARD_BUNDLE);
    public static final Level ALL = new Level("ALL", Integer.MIN_VALUE, STANDARD_BUNDLE);

    // The fields are the serial form.
    private final String name;
    private final int value;
    private final String resourceBundleName;

    protected Level(String name, int value) {
        this(name, value, null);
    }

    protected Level(String name, int value, String resourceBundleName) {
        this.name = Objects.requireNonNull(name);
        this.value = value;
        this.resourceBundleName = resourceBundleName;
        synchronized (KNOWN) {
            if (find(this::isSame) == null) {
                KNOWN.add(this);
            }
        }
    }

    private static Level find(Predicate<Level> test) {
        synchronized (KNOWN) {
            for (Level level : KNOWN) {
                if (test.test(level)) {
                    return level;
                }
            }
            return null;
        }
    }

    private boolean isSame(Level other) {
        return value == other.value && name.equals(other.name) && getClass() == other.getClass()
                && Objects.equals(resourceBundleName, other.resourceBundleName);
    }

    public static Level parse(String name) {
        Level level = named(name);
        if (level == null) {
            throw new IllegalArgumentException("Bad level \"" + name + "\"");
        }
        return level;
    }

    /** As {@link #parse}, but null for a bad name. */
    static Level named(String name) {
        Level level = find(known -> name.equals(known.name));
        if (level != null) {
            return level;
        }
        try {
            int number = Integer.parseInt(name);
            level = find(known -> known.value == number);
            return level != null ? level : new Level(name, number);
        } catch (NumberFormatException notANumber) {
            return find(known -> name.equals(known.getLocalizedName()));
        }
    }

    public String getLocalizedName() {
        if (resourceBundleName == null || resourceBundleName.equals(STANDARD_BUNDLE)) {
            return name;
        }
        try {
            return ResourceBundle.getBundle(resourceBundleName, Locale.getDefault(), getClass().getClassLoader())
                    .getString(name);
        } catch (RuntimeException untranslated) {
            return name;
        }
    }

    public String getName() {
        return name;
    }

    public String getResourceBundleName() {
        return resourceBundleName;
    }

    public final int intValue() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Level && ((Level) other).value == value;
    }

    public int hashCode() {
        return value;
    }

    public final String toString() {
        return name;
    }

    private Object readResolve() {
        Level known = find(this::isSame);
        return known != null ? known : new Level(name, value, resourceBundleName);
    }
}
