package java.security;

/** Decides whether an object may be used. */
public interface Guard {
    void checkGuard(Object object) throws SecurityException;
}
