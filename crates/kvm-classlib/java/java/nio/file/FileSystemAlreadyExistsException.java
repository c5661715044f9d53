package java.nio.file;

/** The file system to be made is open already. */
public class FileSystemAlreadyExistsException extends RuntimeException {
    public FileSystemAlreadyExistsException() {}

    public FileSystemAlreadyExistsException(String message) {
        super(message);
    }
}
