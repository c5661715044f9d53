package javax.microedition.io;

import java.io.IOException;

/** A TLS connection: {@code ssl://host:port}. */
public interface SecureConnection extends SocketConnection {
    SecurityInfo getSecurityInfo() throws IOException;
}
