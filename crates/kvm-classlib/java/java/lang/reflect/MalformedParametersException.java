package java.lang.reflect;

/** What a class file says of a method's parameters is malformed. */
public class MalformedParametersException extends RuntimeException {
    private static final long serialVersionUID = 20130919L;

    public MalformedParametersException() {}

    public MalformedParametersException(String message) {
        super(message);
    }
}
