package java.lang;

import java.util.Objects;

/** The parent of the system loader. It finds the library's classes, all of which the null loader defines. */
final class PlatformLoader extends ClassLoader {
    PlatformLoader() {
        super("platform", null);
    }

    /** It needs none for each name, and would never let go of them. */
    @Override
    protected Object getClassLoadingLock(String className) {
        Objects.requireNonNull(className);
        return state;
    }
}
