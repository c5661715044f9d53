package javax.net.ssl;

import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import javax.net.SocketFactory;

/** Makes sockets that speak TLS. */
public abstract class SSLSocketFactory extends SocketFactory {
    public SSLSocketFactory() {
    }

    public static SocketFactory getDefault() {
        return SSLContext.chosen().getSocketFactory();
    }

    public abstract String[] getDefaultCipherSuites();

    public abstract String[] getSupportedCipherSuites();

    public abstract Socket createSocket(Socket plain, String host, int port, boolean closesPlain) throws IOException;

    public Socket createSocket(Socket plain, InputStream consumed, boolean closesPlain) throws IOException {
        throw new UnsupportedOperationException("The server's side of TLS is not supported");
    }
}
