package java.nio.charset;

/** The loop of a coder has thrown an exception. */
public class CoderMalfunctionError extends Error {
    public CoderMalfunctionError(Exception cause) {
        super(cause);
    }
}
