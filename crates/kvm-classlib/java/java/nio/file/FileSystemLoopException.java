package java.nio.file;

/** A walk has come back to a directory that it is in. */
public class FileSystemLoopException extends FileSystemException {
    public FileSystemLoopException(String file) {
        super(file);
    }
}
