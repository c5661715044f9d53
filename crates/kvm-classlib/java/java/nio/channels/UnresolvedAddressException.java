package java.nio.channels;

/** A socket address has a name that was not looked up. */
public class UnresolvedAddressException extends IllegalArgumentException {
    public UnresolvedAddressException() {}
}
