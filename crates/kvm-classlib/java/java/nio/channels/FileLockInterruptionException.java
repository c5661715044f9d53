package java.nio.channels;

import java.io.IOException;

/** A thread was interrupted while it waited for the lock of a file. */
public class FileLockInterruptionException extends IOException {
    public FileLockInterruptionException() {}
}
