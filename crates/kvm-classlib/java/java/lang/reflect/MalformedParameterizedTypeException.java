package java.lang.reflect;

/** A generic signature gives a class the wrong number of type arguments. */
public class MalformedParameterizedTypeException extends RuntimeException {
    private static final long serialVersionUID = -5696557788586220964L;

    public MalformedParameterizedTypeException() {}

    public MalformedParameterizedTypeException(String message) {
        super(message);
    }
}
