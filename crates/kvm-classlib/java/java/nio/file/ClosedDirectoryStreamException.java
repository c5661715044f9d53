package java.nio.file;

/** A closed directory stream is used. */
public class ClosedDirectoryStreamException extends IllegalStateException {
    public ClosedDirectoryStreamException() {}
}
