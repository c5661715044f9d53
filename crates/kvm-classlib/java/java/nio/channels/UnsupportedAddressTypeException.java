package java.nio.channels;

/** A socket address is of a kind that the channel cannot use. */
public class UnsupportedAddressTypeException extends IllegalArgumentException {
    public UnsupportedAddressTypeException() {}
}
