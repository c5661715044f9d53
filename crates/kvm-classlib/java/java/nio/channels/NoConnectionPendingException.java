package java.nio.channels;

/** A connection that was never begun is finished. */
public class NoConnectionPendingException extends IllegalStateException {
    public NoConnectionPendingException() {}
}
