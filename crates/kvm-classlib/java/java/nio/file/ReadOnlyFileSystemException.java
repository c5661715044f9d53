package java.nio.file;

/** A file system that is only for reading is changed. */
public class ReadOnlyFileSystemException extends UnsupportedOperationException {
    public ReadOnlyFileSystemException() {}
}
