package javax.net.ssl;

import java.kvm.ssl.TlsProvider;
import java.security.InvalidAlgorithmParameterException;
import java.security.KeyStore;
import java.security.KeyStoreException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;

/** Makes trust managers from a store of keys. */
public class TrustManagerFactory {
    private final TrustManagerFactorySpi spi;
    private final Provider provider;
    private final String algorithm;

    protected TrustManagerFactory(TrustManagerFactorySpi spi, Provider provider, String algorithm) {
        this.spi = spi;
        this.provider = provider;
        this.algorithm = algorithm;
    }

    public static final String getDefaultAlgorithm() {
        return "PKIX";
    }

    public static final TrustManagerFactory getInstance(String algorithm) throws NoSuchAlgorithmException {
        return getInstance(algorithm, TlsProvider.offering("TrustManagerFactory", algorithm));
    }

    public static final TrustManagerFactory getInstance(String algorithm, String provider)
            throws NoSuchAlgorithmException, NoSuchProviderException {
        return getInstance(algorithm, TlsProvider.named(provider));
    }

    public static final TrustManagerFactory getInstance(String algorithm, Provider provider)
            throws NoSuchAlgorithmException {
        Object spi = TlsProvider.instantiate(provider, "TrustManagerFactory", algorithm);
        return new TrustManagerFactory((TrustManagerFactorySpi) spi, provider, algorithm);
    }

    public String getAlgorithm() {
        return algorithm;
    }

    public Provider getProvider() {
        return provider;
    }

    public final void init(KeyStore store) throws KeyStoreException {
        spi.engineInit(store);
    }

    public final void init(ManagerFactoryParameters parameters) throws InvalidAlgorithmParameterException {
        spi.engineInit(parameters);
    }

    public final TrustManager[] getTrustManagers() {
        return spi.engineGetTrustManagers();
    }
}
