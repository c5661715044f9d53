package java.lang.invoke;

/** A handle was called, or adapted, with a type that does not suit it. */
public class WrongMethodTypeException extends RuntimeException {
    public WrongMethodTypeException() {}

    public WrongMethodTypeException(String message) {
        super(message);
    }
}
