package javax.net.ssl;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Speaks TLS between buffers, and leaves it to its user to carry the records. */
public abstract class SSLEngine {
    private final String peerHost;
    private final int peerPort;

    protected SSLEngine() {
        this(null, -1);
    }

    protected SSLEngine(String peerHost, int peerPort) {
        this.peerHost = peerHost;
        this.peerPort = peerPort;
    }

    public String getPeerHost() {
        return peerHost;
    }

    public int getPeerPort() {
        return peerPort;
    }

    public SSLEngineResult wrap(ByteBuffer source, ByteBuffer target) throws SSLException {
        return wrap(new ByteBuffer[] {source}, 0, 1, target);
    }

    public SSLEngineResult wrap(ByteBuffer[] sources, ByteBuffer target) throws SSLException {
        if (sources == null) {
            throw new IllegalArgumentException("src == null");
        }
        return wrap(sources, 0, sources.length, target);
    }

    public abstract SSLEngineResult wrap(ByteBuffer[] sources, int first, int count, ByteBuffer target)
            throws SSLException;

    public SSLEngineResult unwrap(ByteBuffer source, ByteBuffer target) throws SSLException {
        return unwrap(source, new ByteBuffer[] {target}, 0, 1);
    }

    public SSLEngineResult unwrap(ByteBuffer source, ByteBuffer[] targets) throws SSLException {
        if (targets == null) {
            throw new IllegalArgumentException("dsts == null");
        }
        return unwrap(source, targets, 0, targets.length);
    }

    public abstract SSLEngineResult unwrap(ByteBuffer source, ByteBuffer[] targets, int first, int count)
            throws SSLException;

    public abstract Runnable getDelegatedTask();

    public abstract void closeInbound() throws SSLException;

    public abstract boolean isInboundDone();

    public abstract void closeOutbound();

    public abstract boolean isOutboundDone();

    public abstract SSLSession getSession();

    public abstract void beginHandshake() throws SSLException;

    public abstract SSLEngineResult.HandshakeStatus getHandshakeStatus();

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

    public void setHandshakeApplicationProtocolSelector(BiFunction<SSLEngine, List<String>, String> selector) {
        throw new UnsupportedOperationException();
    }

    public BiFunction<SSLEngine, List<String>, String> getHandshakeApplicationProtocolSelector() {
        throw new UnsupportedOperationException();
    }
}
