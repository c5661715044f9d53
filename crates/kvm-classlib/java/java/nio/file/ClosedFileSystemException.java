package java.nio.file;

/** A closed file system is used. */
public class ClosedFileSystemException extends IllegalStateException {
    public ClosedFileSystemException() {}
}
