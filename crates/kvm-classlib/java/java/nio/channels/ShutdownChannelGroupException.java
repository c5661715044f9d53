package java.nio.channels;

/** A group of channels that has been shut down is used. */
public class ShutdownChannelGroupException extends IllegalStateException {
    public ShutdownChannelGroupException() {}
}
