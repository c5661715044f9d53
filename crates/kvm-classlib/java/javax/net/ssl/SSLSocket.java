package javax.net.ssl;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** A socket that speaks TLS. */
public abstract class SSLSocket extends Socket {
    protected SSLSocket() {
    }

    protected SSLSocket(String host, int port) throws IOException, UnknownHostException {
        super(host, port);
    }

    protected SSLSocket(InetAddress host, int port) throws IOException {
        super(host, port);
    }

    protected SSLSocket(String host, int port, InetAddress localAddress, int localPort)
            throws IOException, UnknownHostException {
        super(host, port, localAddress, localPort);
    }

    protected SSLSocket(InetAddress host, int port, InetAddress localAddress, int localPort) throws IOException {
        super(host, port, localAddress, localPort);
    }

    public abstract SSLSession getSession();

    public abstract void startHandshake() throws IOException;

    public abstract void addHandshakeCompletedListener(HandshakeCompletedListener listener);

    public abstract void removeHandshakeCompletedListener(HandshakeCompletedListener listener);

    public abstract String[] getSupportedCipherSuites();

    public abstract String[] getEnabledCipherSuites();

    public abstract void setEnabledCipherSuites(String[] suites);

    public abstract String[] getSupportedProtocols();

    public abstract String[] getEnabledProtocols();

    public abstract void setEnabledProtocols(String[] protocols);

    public abstract void setUseClientMode(boolean isClient);

    public abstract boolean getUseClientMode();

    public abstract void setNeedClientAuth(boolean needs);

    public abstract boolean getNeedClientAuth();

    public abstract void setWantClientAuth(boolean wants);

    public abstract boolean getWantClientAuth();

    public abstract void setEnableSessionCreation(boolean creates);

    public abstract boolean getEnableSessionCreation();

    public SSLSession getHandshakeSession() {
        throw new UnsupportedOperationException();
    }

    public SSLParameters getSSLParameters() {
        SSLParameters parameters = new SSLParameters(getEnabledCipherSuites(), getEnabledProtocols());
        parameters.setClientAuth(getNeedClientAuth(), getWantClientAuth());
        return parameters;
    }

    public void setSSLParameters(SSLParameters parameters) {
        Optional.ofNullable(parameters.getCipherSuites()).ifPresent(this::setEnabledCipherSuites);
        Optional.ofNullable(parameters.getProtocols()).ifPresent(this::setEnabledProtocols);
        if (parameters.getNeedClientAuth()) {
            setNeedClientAuth(true);
        } else {
            setWantClientAuth(parameters.getWantClientAuth());
        }
    }

    public String getApplicationProtocol() {
        throw new UnsupportedOperationException();
    }

    public String getHandshakeApplicationProtocol() {
        throw new UnsupportedOperationException();
    }

    public void setHandshakeApplicationProtocolSelector(BiFunction<SSLSocket, List<String>, String> selector) {
        throw new UnsupportedOperationException();
    }

    public BiFunction<SSLSocket, List<String>, String> getHandshakeApplicationProtocolSelector() {
        throw new UnsupportedOperationException();
    }
}
