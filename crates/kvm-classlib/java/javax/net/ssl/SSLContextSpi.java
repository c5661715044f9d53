package javax.net.ssl;

import java.security.KeyManagementException;
import java.security.SecureRandom;

/** A provider's side of an {@link SSLContext}. */
public abstract class SSLContextSpi {
    public SSLContextSpi() {
    }

    protected abstract void engineInit(KeyManager[] keys, TrustManager[] trust, SecureRandom random)
            throws KeyManagementException;

    protected abstract SSLSocketFactory engineGetSocketFactory();

    protected abstract SSLEngine engineCreateSSLEngine();

    protected abstract SSLEngine engineCreateSSLEngine(String host, int port);

    protected abstract SSLSessionContext engineGetClientSessionContext();

    protected abstract SSLSessionContext engineGetServerSessionContext();

    protected SSLParameters engineGetDefaultSSLParameters() {
        return engineCreateSSLEngine().getSSLParameters();
    }

    protected SSLParameters engineGetSupportedSSLParameters() {
        SSLEngine engine = engineCreateSSLEngine();
        return new SSLParameters(engine.getSupportedCipherSuites(), engine.getSupportedProtocols());
    }
}
