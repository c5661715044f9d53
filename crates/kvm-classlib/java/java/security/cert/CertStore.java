package java.security.cert;

import java.kvm.security.Engine;
import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.Security;
import java.util.Collection;
import java.util.Objects;

/** Somewhere to find certificates, and lists of revoked ones. */
public class CertStore {
    private final CertStoreSpi spi;
    private final Provider provider;
    private final String type;
    private final CertStoreParameters parameters;

    protected CertStore(CertStoreSpi spi, Provider provider, String type, CertStoreParameters parameters) {
        this.spi = spi;
        this.provider = provider;
        this.type = type;
        this.parameters = copy(parameters);
    }

    private static CertStoreParameters copy(CertStoreParameters parameters) {
        return parameters == null ? null : (CertStoreParameters) parameters.clone();
    }

    public static CertStore getInstance(String type, CertStoreParameters parameters)
            throws InvalidAlgorithmParameterException, NoSuchAlgorithmException {
        return find(type, parameters, null);
    }

    public static CertStore getInstance(String type, CertStoreParameters parameters, String provider)
            throws InvalidAlgorithmParameterException, NoSuchAlgorithmException, NoSuchProviderException {
        return find(type, parameters, Engine.named(provider));
    }

    public static CertStore getInstance(String type, CertStoreParameters parameters, Provider provider)
            throws NoSuchAlgorithmException, InvalidAlgorithmParameterException {
        return find(type, parameters, Engine.given(provider));
    }

    private static CertStore find(String type, CertStoreParameters parameters, Provider only)
            throws NoSuchAlgorithmException, InvalidAlgorithmParameterException {
        try {
            Engine<CertStoreSpi> engine = Engine.find("CertStore", CertStoreSpi.class, type, only, parameters);
            return new CertStore(engine.spi(), engine.provider(), type, parameters);
        } catch (NoSuchAlgorithmException failure) {
            if (failure.getCause() instanceof InvalidAlgorithmParameterException) {
                throw (InvalidAlgorithmParameterException) failure.getCause();
            }
            throw failure;
        }
    }

    public static final String getDefaultType() {
        return Objects.toString(Security.getProperty("certstore.type"), "LDAP");
    }

    public final Collection<? extends Certificate> getCertificates(CertSelector selector) throws CertStoreException {
        return spi.engineGetCertificates(selector);
    }

    public final Collection<? extends CRL> getCRLs(CRLSelector selector) throws CertStoreException {
        return spi.engineGetCRLs(selector);
    }

    public final CertStoreParameters getCertStoreParameters() {
        return copy(parameters);
    }

    public final String getType() {
        return type;
    }

    public final Provider getProvider() {
        return provider;
    }
}
