package java.nio.channels;

/** A channel is connected twice. */
public class AlreadyConnectedException extends IllegalStateException {
    public AlreadyConnectedException() {}
}
