package java.io;

/** The storage could not be made to hold what was written. */
public class SyncFailedException extends IOException {
    public SyncFailedException(String message) {
        super(message);
    }
}
