package java.lang;

/** A field was not found. Nothing here throws it, but classes that catch it need it to verify. */
public class NoSuchFieldException extends ReflectiveOperationException {
    public NoSuchFieldException() {}

    public NoSuchFieldException(String message) {
        super(message);
    }
}
