package java.nio.channels;

/** A channel and a selector are from different providers. */
public class IllegalSelectorException extends IllegalArgumentException {
    public IllegalSelectorException() {}
}
