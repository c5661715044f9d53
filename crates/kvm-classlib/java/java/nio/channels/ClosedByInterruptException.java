package java.nio.channels;

/** A thread was interrupted while it used a channel, which closed the channel. */
public class ClosedByInterruptException extends AsynchronousCloseException {
    public ClosedByInterruptException() {}
}
