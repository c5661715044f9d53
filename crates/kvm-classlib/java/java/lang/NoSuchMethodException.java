package java.lang;

/** A method was not found. Nothing here throws it, but classes that catch it need it to verify. */
public class NoSuchMethodException extends ReflectiveOperationException {
    public NoSuchMethodException() {}

    public NoSuchMethodException(String message) {
        super(message);
    }
}
