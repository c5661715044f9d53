package java.kvm.http;

import java.io.IOException;
import java.net.Socket;

/** Lays TLS over a connection. Connections are shared only between securers that are equal. */
public interface Securer {
    /** Shakes hands, and checks that the server is the host. */
    Socket secure(Socket plain, String host, int port) throws IOException;
}
