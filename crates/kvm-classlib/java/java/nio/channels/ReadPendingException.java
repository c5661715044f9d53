package java.nio.channels;

/** A channel is asked to read while it is still reading. */
public class ReadPendingException extends IllegalStateException {
    public ReadPendingException() {}
}
