package java.security;

/** Runs actions as they are, as Java SE does now that it has no security manager. Only the host grants anything. */
public final class AccessController {
    private AccessController() {}

    public static <T> T doPrivileged(PrivilegedAction<T> action) {
        return action.run();
    }
}
