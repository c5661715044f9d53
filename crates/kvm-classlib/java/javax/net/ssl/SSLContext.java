package javax.net.ssl;

import java.kvm.ssl.TlsContext;
import java.kvm.ssl.TlsProvider;
import java.security.KeyManagementException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.SecureRandom;
import java.util.Objects;

/** Whom a client trusts, and the source of its sockets and engines. */
public class SSLContext {
    private static SSLContext chosen;

    private final SSLContextSpi spi;
    private final Provider provider;
    private final String protocol;

    protected SSLContext(SSLContextSpi spi, Provider provider, String protocol) {
        this.spi = spi;
        this.provider = provider;
        this.protocol = protocol;
    }

    static synchronized SSLContext chosen() {
        return chosen != null ? chosen : (chosen = new SSLContext(new TlsContext("Default"), null, "Default"));
    }

    public static SSLContext getDefault() throws NoSuchAlgorithmException {
        return chosen();
    }

    public static synchronized void setDefault(SSLContext context) {
        chosen = Objects.requireNonNull(context);
    }

    public static SSLContext getInstance(String protocol) throws NoSuchAlgorithmException {
        return getInstance(protocol, TlsProvider.offering("SSLContext", protocol));
    }

    public static SSLContext getInstance(String protocol, String provider)
            throws NoSuchAlgorithmException, NoSuchProviderException {
        return getInstance(protocol, TlsProvider.named(provider));
    }

    public static SSLContext getInstance(String protocol, Provider provider) throws NoSuchAlgorithmException {
        return new SSLContext(
                (SSLContextSpi) TlsProvider.instantiate(provider, "SSLContext", protocol), provider, protocol);
    }

    public final String getProtocol() {
        return protocol;
    }

    public final Provider getProvider() {
        return provider == null && spi instanceof TlsContext ? TlsProvider.INSTANCE : provider;
    }

    public final void init(KeyManager[] keys, TrustManager[] trust, SecureRandom random) throws KeyManagementException {
        spi.engineInit(keys, trust, random);
    }

    public final SSLSocketFactory getSocketFactory() {
        return spi.engineGetSocketFactory();
    }

    public final SSLEngine createSSLEngine() {
        return spi.engineCreateSSLEngine();
    }

    public final SSLEngine createSSLEngine(String host, int port) {
        return spi.engineCreateSSLEngine(host, port);
    }

    public final SSLSessionContext getClientSessionContext() {
        return spi.engineGetClientSessionContext();
    }

    public final SSLSessionContext getServerSessionContext() {
        return spi.engineGetServerSessionContext();
    }

    public final SSLParameters getDefaultSSLParameters() {
        return spi.engineGetDefaultSSLParameters();
    }

    public final SSLParameters getSupportedSSLParameters() {
        return spi.engineGetSupportedSSLParameters();
    }
}
