package java.nio.channels;

/** A server channel is used before it is bound. */
public class NotYetBoundException extends IllegalStateException {
    public NotYetBoundException() {}
}
