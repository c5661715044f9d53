package java.nio;

/** A buffer that has no mark is reset. */
public class InvalidMarkException extends IllegalStateException {
    public InvalidMarkException() {}
}
