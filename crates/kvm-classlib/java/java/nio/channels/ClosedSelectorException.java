package java.nio.channels;

/** A closed selector is used. */
public class ClosedSelectorException extends IllegalStateException {
    public ClosedSelectorException() {}
}
