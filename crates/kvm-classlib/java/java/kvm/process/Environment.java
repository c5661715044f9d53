package java.kvm.process;

import java.io.File;
import java.util.AbstractMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * The variables for a child, which refuse what an environment cannot hold. On Windows the case of a name does not
 * count.
 */
public final class Environment extends AbstractMap<String, String> {
    private final Map<String, String> variables =
            File.separatorChar == '\\' ? new TreeMap<>(String.CASE_INSENSITIVE_ORDER) : new HashMap<>();

    /** Starts as the VM's own. */
    public Environment() {
        variables.putAll(System.getenv());
    }

    private static String checked(Object key) {
        return (String) Objects.requireNonNull(key);
    }

    @Override
    public String put(String name, String value) {
        if (name.indexOf('=', File.separatorChar == '\\' ? 1 : 0) >= 0 || name.indexOf('\0') >= 0) {
            throw new IllegalArgumentException("Invalid environment variable name: \"" + name + "\"");
        }
        if (value.indexOf('\0') >= 0) {
            throw new IllegalArgumentException("Invalid environment variable value: \"" + value + "\"");
        }
        return variables.put(name, value);
    }

    @Override
    public String get(Object name) {
        return variables.get(checked(name));
    }

    @Override
    public boolean containsKey(Object name) {
        return variables.containsKey(checked(name));
    }

    @Override
    public String remove(Object name) {
        return variables.remove(checked(name));
    }

    @Override
    public Set<Entry<String, String>> entrySet() {
        return variables.entrySet();
    }

    /** A copy that is checked again, since an entry can be given any value. */
    public Environment checkedCopy() {
        Environment copy = new Environment();
        // Few programs start on Windows without this one.
        copy.keySet().removeIf(name -> File.separatorChar == '/' || !name.equalsIgnoreCase("SystemRoot"));
        copy.putAll(this);
        return copy;
    }
}
