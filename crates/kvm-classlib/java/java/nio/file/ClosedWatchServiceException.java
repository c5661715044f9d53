package java.nio.file;

/** A closed watch service is used. */
public class ClosedWatchServiceException extends IllegalStateException {
    public ClosedWatchServiceException() {}
}
