package java.net;

import java.io.Serializable;

/** One end of a connection, in any protocol. */
public abstract class SocketAddress implements Serializable {
    public SocketAddress() {
    }
}
