package java.security;

/** Carries the checked exception of a {@link PrivilegedExceptionAction}. */
public class PrivilegedActionException extends Exception {
    public PrivilegedActionException(Exception exception) {
        super(null, exception);
    }

    public Exception getException() {
        return (Exception) super.getCause();
    }

    @Override
    public String toString() {
        return super.getCause() == null ? getClass().getName() : getClass().getName() + ": " + super.getCause();
    }
}
