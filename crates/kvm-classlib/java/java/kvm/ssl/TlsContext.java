package java.kvm.ssl;

import java.security.KeyManagementException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Locale;
import java.util.Objects;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContextSpi;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSessionContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509KeyManager;
import javax.net.ssl.X509TrustManager;

/** The library's own {@code SSLContext}. */
public final class TlsContext extends SSLContextSpi {
    /** The versions that it enables. */
    final String[] versions;
    /** Null if it was given managers, and none for X.509. */
    X509TrustManager trust = RootTrust.DEFAULT;
    /** Whether the program has chosen whom to trust. */
    boolean hasOwnTrust;
    KeyManager[] keys = {};

    private final boolean isDefault;
    private final SSLSocketFactory factory = new TlsSocketFactory(this);
    final SSLSessionContext sessions = new NoSessions();
    private boolean isReady;

    public TlsContext(String protocol) {
        String name = protocol.toUpperCase(Locale.ROOT);
        isReady = isDefault = name.equals("DEFAULT");
        String chosen = System.getProperty("jdk.tls.client.protocols");
        versions = name.equals("TLSV1.2") ? new String[] {"TLSv1.2"}
                : name.startsWith("SSLV") || name.equals("TLSV1") || name.equals("TLSV1.1") ? new String[0]
                : chosen != null && !name.equals("TLSV1.3")
                        ? chosen.replace(" ", "").split(",") : TlsSettings.versions();
    }

    /** The platform's own source of randomness serves, whatever is given. */
    @Override
    protected void engineInit(KeyManager[] keyManagers, TrustManager[] trustManagers, SecureRandom random)
            throws KeyManagementException {
        if (isDefault) {
            throw new KeyManagementException("Default SSLContext is initialized automatically");
        }
        keys = keyManagers == null ? new KeyManager[0] : keyManagers.clone();
        hasOwnTrust = trustManagers != null;
        trust = !hasOwnTrust ? RootTrust.DEFAULT : (X509TrustManager) Arrays.stream(trustManagers)
                .filter(manager -> manager instanceof X509TrustManager).findFirst().orElse(null);
        isReady = true;
    }

    void checkNoKeys() throws SSLException {
        boolean hasKey = isDefault && !System.getProperty("javax.net.ssl.keyStore", "").isEmpty();
        for (KeyManager manager : keys) {
            hasKey |= manager instanceof X509KeyManager
                    && ((X509KeyManager) manager)
                            .chooseClientAlias(new String[] {"EC", "RSA", "EdDSA"}, null, null) != null;
        }
        if (hasKey) {
            throw new SSLHandshakeException(NoKeys.REFUSAL);
        }
    }

    private void checkReady() {
        if (!isReady) {
            throw new IllegalStateException("SSLContext is not initialized");
        }
    }

    @Override
    protected SSLSocketFactory engineGetSocketFactory() {
        checkReady();
        return factory;
    }

    @Override
    protected SSLEngine engineCreateSSLEngine() {
        return engineCreateSSLEngine(null, -1);
    }

    @Override
    protected SSLEngine engineCreateSSLEngine(String host, int port) {
        checkReady();
        return new TlsEngine(this, host, port);
    }

    @Override
    protected SSLSessionContext engineGetClientSessionContext() {
        return sessions;
    }

    @Override
    protected SSLSessionContext engineGetServerSessionContext() {
        return sessions;
    }

    /** Each connection has a whole handshake, so nothing is kept. */
    private static final class NoSessions implements SSLSessionContext {
        private int timeout = 86400;
        private int size = 20480;

        private static int checked(int limit) {
            if (limit < 0) {
                throw new IllegalArgumentException();
            }
            return limit;
        }

        @Override
        public SSLSession getSession(byte[] id) {
            Objects.requireNonNull(id, "session id cannot be null");
            return null;
        }

        @Override
        public Enumeration<byte[]> getIds() {
            return Collections.emptyEnumeration();
        }

        @Override
        public void setSessionTimeout(int seconds) {
            timeout = checked(seconds);
        }

        @Override
        public int getSessionTimeout() {
            return timeout;
        }

        @Override
        public void setSessionCacheSize(int count) {
            size = checked(count);
        }

        @Override
        public int getSessionCacheSize() {
            return size;
        }
    }
}
