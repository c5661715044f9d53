package java.nio.channels;

/** A channel is asked to write while it is still writing. */
public class WritePendingException extends IllegalStateException {
    public WritePendingException() {}
}
