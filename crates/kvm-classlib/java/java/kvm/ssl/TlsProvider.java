package java.kvm.ssl;

import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.Security;
import java.util.Locale;
import java.util.Objects;

/** Finds the services of TLS: the library's own, or else those of a program's provider. */
public final class TlsProvider extends Provider {
    public static final Provider INSTANCE = new TlsProvider();

    private TlsProvider() {
        super("SunJSSE", "25", "kvm's TLS 1.2 and 1.3 for clients");
    }

    /** Null if the library has none. */
    private static Object own(String type, String algorithm) {
        String name = " " + Objects.requireNonNull(algorithm, "null algorithm name").toUpperCase(Locale.ROOT) + " ";
        if (type.equals("SSLContext")) {
            return " DEFAULT SSL TLS SSLV3 TLSV1 TLSV1.1 TLSV1.2 TLSV1.3 ".contains(name)
                    ? new TlsContext(algorithm) : null;
        }
        if (type.equals("TrustManagerFactory")) {
            return " PKIX SUNPKIX X509 X.509 SUNX509 ".contains(name) ? new RootTrust.Factory() : null;
        }
        return " SUNX509 NEWSUNX509 PKIX ".contains(name) ? new NoKeys() : null;
    }

    public static Provider offering(String type, String algorithm) throws NoSuchAlgorithmException {
        if (own(type, algorithm) != null) {
            return INSTANCE;
        }
        for (Provider provider : Security.getProviders()) {
            if (provider.getService(type, algorithm) != null) {
                return provider;
            }
        }
        throw new NoSuchAlgorithmException(algorithm + " " + type + " not available");
    }

    public static Provider named(String name) throws NoSuchProviderException {
        if (name == null || name.isEmpty()) {
            throw new IllegalArgumentException("missing provider");
        }
        Provider provider = name.equals(INSTANCE.getName()) ? INSTANCE : Security.getProvider(name);
        if (provider == null) {
            throw new NoSuchProviderException("no such provider: " + name);
        }
        return provider;
    }

    public static Object instantiate(Provider provider, String type, String algorithm) throws NoSuchAlgorithmException {
        if (provider == null) {
            throw new IllegalArgumentException("missing provider");
        }
        Provider.Service service = provider == INSTANCE ? null : provider.getService(type, algorithm);
        Object spi = provider == INSTANCE ? own(type, algorithm) : service == null ? null : service.newInstance(null);
        if (spi == null) {
            throw new NoSuchAlgorithmException(
                    "no such algorithm: " + algorithm + " for provider " + provider.getName());
        }
        return spi;
    }
}
