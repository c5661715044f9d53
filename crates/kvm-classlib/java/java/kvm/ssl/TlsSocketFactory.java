package java.kvm.ssl;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import javax.net.ssl.SSLSocketFactory;

/** Makes the sockets of one context. */
final class TlsSocketFactory extends SSLSocketFactory {
    private final TlsContext context;

    TlsSocketFactory(TlsContext context) {
        this.context = context;
    }

    @Override
    public String[] getDefaultCipherSuites() {
        return TlsSettings.suites();
    }

    @Override
    public String[] getSupportedCipherSuites() {
        return TlsSettings.suites();
    }

    @Override
    public Socket createSocket() {
        return new TlsSocket(context, new Socket(), null, true);
    }

    @Override
    public Socket createSocket(Socket plain, String host, int port, boolean closesPlain) throws IOException {
        if (!plain.isConnected()) {
            throw new SocketException("Underlying socket is not connected");
        }
        return new TlsSocket(context, plain, host, closesPlain);
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return createSocket(new Socket(host, port), host, port, true);
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localAddress, int localPort) throws IOException {
        return createSocket(new Socket(host, port, localAddress, localPort), host, port, true);
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        return createSocket(new Socket(host, port), null, port, true);
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localAddress, int localPort) throws IOException {
        return createSocket(new Socket(host, port, localAddress, localPort), null, port, true);
    }
}
