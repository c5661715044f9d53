package java.lang.reflect;

/** A generic signature gives a class the wrong number of type arguments. */
public class MalformedParameterizedTypeException extends RuntimeException {
    public MalformedParameterizedTypeException() {}

    public MalformedParameterizedTypeException(String message) {
        super(message);
    }
}
