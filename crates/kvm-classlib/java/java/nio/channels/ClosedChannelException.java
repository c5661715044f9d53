package java.nio.channels;

import java.io.IOException;

/** A closed channel is used. */
public class ClosedChannelException extends IOException {
    public ClosedChannelException() {}
}
