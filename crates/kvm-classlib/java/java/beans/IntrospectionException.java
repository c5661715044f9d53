package java.beans;

/** A bean does not have what a descriptor says. */
public class IntrospectionException extends Exception {
    public IntrospectionException(String message) {
        super(message);
    }
}
