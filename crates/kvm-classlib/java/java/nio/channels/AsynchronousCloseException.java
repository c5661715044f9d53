package java.nio.channels;

/** Another thread has closed the channel that this one waited for. */
public class AsynchronousCloseException extends ClosedChannelException {
    public AsynchronousCloseException() {}
}
