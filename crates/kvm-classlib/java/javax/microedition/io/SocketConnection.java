package javax.microedition.io;

import java.io.IOException;

/** A TCP connection. Closing its output stream tells the peer that no more will come. */
public interface SocketConnection extends StreamConnection {
    /** Whether Nagle's algorithm may hold back small writes. */
    byte DELAY = 0;
    /** For how many seconds closing may wait for unsent data. Zero turns that off. */
    byte LINGER = 1;
    byte KEEPALIVE = 2;
    byte RCVBUF = 3;
    byte SNDBUF = 4;

    void setSocketOption(byte option, int value) throws IOException;

    /** The value, or -1 if the platform has no such option. */
    int getSocketOption(byte option) throws IOException;

    String getLocalAddress() throws IOException;

    int getLocalPort() throws IOException;

    String getAddress() throws IOException;

    int getPort() throws IOException;
}
