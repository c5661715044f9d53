package java.lang.reflect;

/** What a class file says of a method's parameters is malformed. */
public class MalformedParametersException extends RuntimeException {
    public MalformedParametersException() {}

    public MalformedParametersException(String message) {
        super(message);
    }
}
