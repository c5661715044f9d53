package java.security;

/** Code for {@link AccessController} to run, which may throw a checked exception. */
@FunctionalInterface
public interface PrivilegedExceptionAction<T> {
    T run() throws Exception;
}
