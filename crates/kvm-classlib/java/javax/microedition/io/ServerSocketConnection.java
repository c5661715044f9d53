package javax.microedition.io;

import java.io.IOException;

/** A listening TCP socket. Each client that it accepts is a {@link SocketConnection}. */
public interface ServerSocketConnection extends StreamConnectionNotifier {
    String getLocalAddress() throws IOException;

    int getLocalPort() throws IOException;
}
