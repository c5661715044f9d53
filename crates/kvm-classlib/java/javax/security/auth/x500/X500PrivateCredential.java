package javax.security.auth.x500;

import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import javax.security.auth.Destroyable;

/** A certificate and its private key. */
public final class X500PrivateCredential implements Destroyable {
    private X509Certificate certificate;
    private PrivateKey key;
    private String alias;

    public X500PrivateCredential(X509Certificate certificate, PrivateKey key) {
        if (certificate == null || key == null) {
            throw new IllegalArgumentException();
        }
        this.certificate = certificate;
        this.key = key;
    }

    public X500PrivateCredential(X509Certificate certificate, PrivateKey key, String alias) {
        this(certificate, key);
        if (alias == null) {
            throw new IllegalArgumentException();
        }
        this.alias = alias;
    }

    public X509Certificate getCertificate() {
        return certificate;
    }

    public PrivateKey getPrivateKey() {
        return key;
    }

    public String getAlias() {
        return alias;
    }

    @Override
    public void destroy() {
        certificate = null;
        key = null;
        alias = null;
    }

    @Override
    public boolean isDestroyed() {
        return key == null;
    }
}
