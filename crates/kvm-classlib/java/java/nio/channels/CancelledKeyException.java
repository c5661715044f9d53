package java.nio.channels;

/** A selection key that is no longer valid is used. */
public class CancelledKeyException extends IllegalStateException {
    public CancelledKeyException() {}
}
