package java.lang;

import java.util.HashMap;
import java.util.Map;

/** What a program has told a class loader about assertions. */
final class AssertionChoices {
    private final Map<String, Boolean> classes = new HashMap<>();
    /** The unnamed package has the key null. */
    private final Map<String, Boolean> packages = new HashMap<>();
    /** Null while the VM's options decide. */
    private Boolean otherwise;

    synchronized void setDefault(boolean enabled) {
        otherwise = enabled;
    }

    synchronized void setForPackage(String name, boolean enabled) {
        packages.put(name, enabled);
    }

    synchronized void setForClass(String name, boolean enabled) {
        classes.put(name, enabled);
    }

    synchronized void clear() {
        classes.clear();
        packages.clear();
        otherwise = false;
    }

    synchronized boolean statusOf(String className, boolean usual) {
        Boolean chosen = classes.get(className);
        int dot = className.lastIndexOf('.');
        if (chosen == null && dot < 0) {
            chosen = packages.get(null);
        }
        for (; chosen == null && dot > 0; dot = className.lastIndexOf('.', dot - 1)) {
            chosen = packages.get(className.substring(0, dot));
        }
        return chosen != null ? chosen : otherwise != null ? otherwise : usual;
    }
}
