package java.nio.channels;

/** A channel is in the wrong blocking mode for an operation. */
public class IllegalBlockingModeException extends IllegalStateException {
    public IllegalBlockingModeException() {}
}
