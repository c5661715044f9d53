package java.nio.channels;

/** A channel is bound twice. */
public class AlreadyBoundException extends IllegalStateException {
    public AlreadyBoundException() {}
}
