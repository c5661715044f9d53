package java.security.cert;

import java.io.InputStream;
import java.kvm.security.Engine;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;

/** Reads certificates, chains of them, and lists of revoked ones. */
public class CertificateFactory {
    private final CertificateFactorySpi spi;
    private final Provider provider;
    private final String type;

    protected CertificateFactory(CertificateFactorySpi spi, Provider provider, String type) {
        this.spi = spi;
        this.provider = provider;
        this.type = type;
    }

    public static final CertificateFactory getInstance(String type) throws CertificateException {
        return find(type, null);
    }

    public static final CertificateFactory getInstance(String type, String provider) throws CertificateException,
            NoSuchProviderException {
        return find(type, Engine.named(provider));
    }

    public static final CertificateFactory getInstance(String type, Provider provider) throws CertificateException {
        return find(type, Engine.given(provider));
    }

    private static CertificateFactory find(String type, Provider only) throws CertificateException {
        try {
            Engine<CertificateFactorySpi> engine = Engine.find("CertificateFactory", CertificateFactorySpi.class, type,
                    only);
            return new CertificateFactory(engine.spi(), engine.provider(), type);
        } catch (NoSuchAlgorithmException absent) {
            throw new CertificateException(type + " not found", absent);
        }
    }

    public final Provider getProvider() {
        return provider;
    }

    public final String getType() {
        return type;
    }

    public final Certificate generateCertificate(InputStream in) throws CertificateException {
        return spi.engineGenerateCertificate(in);
    }

    public final Iterator<String> getCertPathEncodings() {
        return spi.engineGetCertPathEncodings();
    }

    public final CertPath generateCertPath(InputStream in) throws CertificateException {
        return spi.engineGenerateCertPath(in);
    }

    public final CertPath generateCertPath(InputStream in, String encoding) throws CertificateException {
        return spi.engineGenerateCertPath(in, encoding);
    }

    public final CertPath generateCertPath(List<? extends Certificate> certificates) throws CertificateException {
        return spi.engineGenerateCertPath(certificates);
    }

    public final Collection<? extends Certificate> generateCertificates(InputStream in) throws CertificateException {
        return spi.engineGenerateCertificates(in);
    }

    public final CRL generateCRL(InputStream in) throws CRLException {
        return spi.engineGenerateCRL(in);
    }

    public final Collection<? extends CRL> generateCRLs(InputStream in) throws CRLException {
        return spi.engineGenerateCRLs(in);
    }
}
