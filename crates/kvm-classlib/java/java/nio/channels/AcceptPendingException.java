package java.nio.channels;

/** A channel is asked to accept while it is still accepting. */
public class AcceptPendingException extends IllegalStateException {
    public AcceptPendingException() {}
}
