package java.nio.channels;

import java.io.IOException;

/** An asynchronous operation has run out of time. */
public class InterruptedByTimeoutException extends IOException {
    public InterruptedByTimeoutException() {}
}
