package java.nio.channels;

/** This VM holds or awaits a lock on some of the same bytes. */
public class OverlappingFileLockException extends IllegalStateException {
    public OverlappingFileLockException() {}
}
