package java.nio;

/** A buffer holds less than is asked for. */
public class BufferUnderflowException extends RuntimeException {
    public BufferUnderflowException() {}
}
