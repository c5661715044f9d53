package javax.net.ssl;

import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;

/** Judges chains of X.509 certificates. */
public interface X509TrustManager extends TrustManager {
    void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException;

    void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException;

    X509Certificate[] getAcceptedIssuers();
}
