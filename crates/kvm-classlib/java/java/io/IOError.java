package java.io;

/** A failure of input or output that the program is not expected to handle. */
public class IOError extends Error {
    public IOError(Throwable cause) {
        super(cause);
    }
}
