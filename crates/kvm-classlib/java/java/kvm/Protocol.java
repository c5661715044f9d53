package java.kvm;

import java.io.IOException;
import javax.microedition.io.Connection;

/** Opens the connections of a URL scheme that a profile implements in Java. It comes before every other scheme. */
public abstract class Protocol {
    private static Protocol newest;

    private final String scheme;
    private Protocol older;

    protected Protocol(String scheme) {
        this.scheme = scheme;
    }

    /** Makes a protocol available, in place of any earlier one for its scheme. Call it once for each instance. */
    public static synchronized void register(Protocol protocol) {
        protocol.older = newest;
        newest = protocol;
    }

    /** The protocol of a scheme in any letter case, or null. */
    public static Protocol find(String scheme) {
        Protocol protocol = newest;
        while (protocol != null && !protocol.scheme.equalsIgnoreCase(scheme)) {
            protocol = protocol.older;
        }
        return protocol;
    }

    /**
     * Opens a connection. Its streams must stay usable after it is closed, until they are closed themselves, because
     * the shortcuts of Connector close it as soon as they have a stream.
     *
     * @param target what follows the colon in the URL
     * @param mode Connector's READ, WRITE or READ_WRITE
     * @param timeouts whether the caller is prepared for InterruptedIOException
     */
    public abstract Connection open(String target, int mode, boolean timeouts) throws IOException;
}
