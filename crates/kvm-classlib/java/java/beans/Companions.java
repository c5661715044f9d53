package java.beans;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.function.Predicate;

/** Finds the class that goes with another by its name, such as its editor. */
final class Companions {
    private Companions() {}

    /** One that is found on the path must pass the test. Null if there is none. */
    static <T> T find(Class<?> subject, String suffix, Class<T> kind, String[] path, Predicate<T> suits) {
        // No class of the library has one beside it.
        T found = subject.getClassLoader() == null ? null : make(load(subject.getName() + suffix, subject), kind);
        found = found != null ? found : make(subject, kind);
        for (int i = 0; found == null && i < path.length; i++) {
            boolean isOfJdk = path[i].startsWith("sun.beans.");
            found = isOfJdk ? null : make(load(path[i] + subject.getName().replaceFirst("^(.*\\.)?", ".") + suffix,
                    subject), kind);
            found = found != null && suits.test(found) ? found : null;
        }
        return found;
    }

    private static Class<?> load(String name, Class<?> beside) {
        for (ClassLoader loader : new LinkedHashSet<>(Arrays.asList(beside.getClassLoader(),
                Thread.currentThread().getContextClassLoader()))) {
            try {
                return Class.forName(name, false, loader);
            } catch (ClassNotFoundException | NoClassDefFoundError absent) {
                // Most classes have no companion.
            }
        }
        return null;
    }

    /** Null if the class is null, or gives no such object. */
    static <T> T make(Class<?> type, Class<T> kind) {
        try {
            return type != null && kind.isAssignableFrom(type) ? kind.cast(type.getConstructor().newInstance()) : null;
        } catch (ReflectiveOperationException unusable) {
            return null;
        }
    }
}
