package java.lang;

/** A class is abstract, or has no constructor without parameters. */
public class InstantiationException extends ReflectiveOperationException {
    public InstantiationException() {}

    public InstantiationException(String message) {
        super(message);
    }
}
