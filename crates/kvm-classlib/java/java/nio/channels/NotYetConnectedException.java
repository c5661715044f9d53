package java.nio.channels;

/** A channel is used before it is connected. */
public class NotYetConnectedException extends IllegalStateException {
    public NotYetConnectedException() {}
}
