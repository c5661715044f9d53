package java.security;

/** Code for {@link AccessController} to run. */
@FunctionalInterface
public interface PrivilegedAction<T> {
    T run();
}
