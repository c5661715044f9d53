package java.lang;

/** A class that was named at run time does not exist. */
public class ClassNotFoundException extends ReflectiveOperationException {
    public ClassNotFoundException() {
        super(null, null);
    }

    public ClassNotFoundException(String message) {
        super(message, null);
    }

    public ClassNotFoundException(String message, Throwable cause) {
        super(message, cause);
    }

    public Throwable getException() {
        return cause;
    }
}
