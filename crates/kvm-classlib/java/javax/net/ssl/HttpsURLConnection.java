package javax.net.ssl;

import java.kvm.net.WebHandler;
import java.kvm.ssl.HttpsConnection;
import java.kvm.ssl.HttpsSecurer;
import java.net.HttpURLConnection;
import java.net.URL;
import java.security.Principal;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import java.util.Optional;

/** One HTTP request and its response, over TLS. */
public abstract class HttpsURLConnection extends HttpURLConnection {
    private static HostnameVerifier defaultVerifier = HttpsSecurer.NO_EXCEPTIONS;
    private static SSLSocketFactory defaultFactory;

    static {
        WebHandler.https = HttpsConnection::new;
    }

    protected HostnameVerifier hostnameVerifier = defaultVerifier;
    private SSLSocketFactory factory = getDefaultSSLSocketFactory();

    protected HttpsURLConnection(URL url) {
        super(url);
    }

    public abstract String getCipherSuite();

    public abstract Certificate[] getLocalCertificates();

    public abstract Certificate[] getServerCertificates() throws SSLPeerUnverifiedException;

    public Principal getPeerPrincipal() throws SSLPeerUnverifiedException {
        return ((X509Certificate) getServerCertificates()[0]).getSubjectX500Principal();
    }

    public Principal getLocalPrincipal() {
        Certificate[] own = getLocalCertificates();
        return own == null ? null : ((X509Certificate) own[0]).getSubjectX500Principal();
    }

    public Optional<SSLSession> getSSLSession() {
        return Optional.empty();
    }

    private static <T> T required(T value, String what) {
        if (value == null) {
            throw new IllegalArgumentException("no " + what + " specified");
        }
        return value;
    }

    public static void setDefaultHostnameVerifier(HostnameVerifier verifier) {
        defaultVerifier = required(verifier, "default HostnameVerifier");
    }

    public static HostnameVerifier getDefaultHostnameVerifier() {
        return defaultVerifier;
    }

    public void setHostnameVerifier(HostnameVerifier verifier) {
        hostnameVerifier = required(verifier, "HostnameVerifier");
    }

    public HostnameVerifier getHostnameVerifier() {
        return hostnameVerifier;
    }

    public static void setDefaultSSLSocketFactory(SSLSocketFactory chosen) {
        defaultFactory = required(chosen, "default SSLSocketFactory");
    }

    public static SSLSocketFactory getDefaultSSLSocketFactory() {
        return defaultFactory != null ? defaultFactory : (SSLSocketFactory) SSLSocketFactory.getDefault();
    }

    public void setSSLSocketFactory(SSLSocketFactory chosen) {
        factory = required(chosen, "SSLSocketFactory");
    }

    public SSLSocketFactory getSSLSocketFactory() {
        return factory;
    }
}
