package java.kvm.ssl;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.kvm.io.Questions;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.ExtendedSSLSession;
import javax.net.ssl.ManagerFactoryParameters;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactorySpi;
import javax.net.ssl.X509ExtendedTrustManager;

/** Trusts the chains that lead to some roots. The platform does the checking. */
final class RootTrust extends X509ExtendedTrustManager {
    /** It has the roots of {@code javax.net.ssl.trustStore}, or else the system's. */
    static final RootTrust DEFAULT = new RootTrust(null);

    private CertificateList roots;

    private RootTrust(CertificateList roots) {
        this.roots = roots;
    }

    static final class Factory extends TrustManagerFactorySpi {
        private RootTrust made;

        @Override
        protected void engineInit(KeyStore store) throws KeyStoreException {
            made = store == null ? DEFAULT : new RootTrust(rootsOf(store));
        }

        @Override
        protected void engineInit(ManagerFactoryParameters parameters) throws InvalidAlgorithmParameterException {
            throw new InvalidAlgorithmParameterException(
                    "Parameters of a trust manager are not supported: " + parameters);
        }

        @Override
        protected TrustManager[] engineGetTrustManagers() {
            if (made == null) {
                throw new IllegalStateException("TrustManagerFactoryImpl is not initialized");
            }
            return new TrustManager[] {made};
        }
    }

    private static CertificateList rootsOf(KeyStore store) throws KeyStoreException {
        List<Certificate> found = new ArrayList<>();
        for (String alias : Collections.list(store.aliases())) {
            Optional.ofNullable(store.getCertificate(alias)).ifPresent(found::add);
        }
        try {
            return CertificateList.of(found);
        } catch (CertificateException unusable) {
            throw new KeyStoreException(unusable);
        }
    }

    private synchronized CertificateList roots() throws CertificateException {
        String file = System.getProperty("javax.net.ssl.trustStore");
        try {
            if (roots == null) {
                roots = file == null ? new CertificateList(Questions.trustedRoots()) : rootsOf(load(file));
            }
            return roots;
        } catch (IOException | GeneralSecurityException unreadable) {
            throw new CertificateException(
                    "The trusted roots of " + (file == null ? "the system" : file) + " cannot be read: " + unreadable,
                            unreadable);
        }
    }

    private static KeyStore load(String file) throws IOException, GeneralSecurityException {
        KeyStore store =
                KeyStore.getInstance(System.getProperty("javax.net.ssl.trustStoreType", KeyStore.getDefaultType()));
        String password = System.getProperty("javax.net.ssl.trustStorePassword");
        try (InputStream in = new FileInputStream(file)) {
            store.load(in, password == null ? null : password.toCharArray());
        }
        return store;
    }

    void checkChain(CertificateList chain) throws CertificateException {
        try {
            refuseFor("PKIX path building failed: ", Questions.chainFault(chain.bytes, roots().bytes));
        } catch (IOException failure) {
            throw new CertificateException(failure);
        }
    }

    /** Checks that the first of a chain is for the host of a session, or for the name that the server was asked by. */
    static void checkName(CertificateList chain, SSLSession session) throws CertificateException {
        try {
            if (session instanceof ExtendedSSLSession) {
                for (SNIServerName name : ((ExtendedSSLSession) session).getRequestedServerNames()) {
                    if (name instanceof SNIHostName
                            && nameFault(chain, ((SNIHostName) name).getAsciiName()).isEmpty()) {
                        return;
                    }
                }
            }
            String host = session.getPeerHost();
            if (host == null) {
                throw new CertificateException("Hostname or IP address is undefined.");
            }
            refuseFor("No subject alternative name matching " + host + " found: ", nameFault(chain, host));
        } catch (IOException failure) {
            throw new CertificateException(failure);
        }
    }

    static String nameFault(CertificateList chain, String host) throws IOException {
        return Questions.nameFault(chain.first(), host.startsWith("[") ? host.substring(1, host.length() - 1) : host);
    }

    private static void refuseFor(String prefix, String fault) throws CertificateException {
        if (!fault.isEmpty()) {
            throw new CertificateException(prefix + fault);
        }
    }

    /** Checks the name too, if the parameters ask for that. They are null if there is no connection. */
    private void check(X509Certificate[] chain, String authType, SSLParameters parameters, SSLSession session)
            throws CertificateException {
        if (chain == null || chain.length == 0 || authType == null || authType.isEmpty()) {
            throw new IllegalArgumentException("null or zero-length certificate chain or authentication type");
        }
        CertificateList list = CertificateList.of(Arrays.asList(chain));
        checkChain(list);
        if (parameters != null && TlsClient.isIdentifying(parameters.getEndpointIdentificationAlgorithm())) {
            if (session == null) {
                throw new CertificateException("No handshake session");
            }
            checkName(list, session);
        }
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        check(chain, authType, null, null);
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        SSLSocket secure = socket instanceof SSLSocket ? (SSLSocket) socket : null;
        check(chain, authType, secure == null ? null : secure.getSSLParameters(),
                secure == null ? null : secure.getHandshakeSession());
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        check(chain, authType, engine == null ? null : engine.getSSLParameters(),
                engine == null ? null : engine.getHandshakeSession());
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw new CertificateException(TlsSettings.NO_SERVERS);
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        checkClientTrusted(chain, authType);
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        checkClientTrusted(chain, authType);
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        try {
            return roots().parse(false);
        } catch (CertificateException unreadable) {
            throw new IllegalStateException(unreadable.getMessage(), unreadable);
        }
    }
}
