package java.nio.channels;

/** A channel is connected while it is still connecting. */
public class ConnectionPendingException extends IllegalStateException {
    public ConnectionPendingException() {}
}
