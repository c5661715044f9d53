package java.security.cert;

import java.kvm.security.Engine;
import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.Security;
import java.util.Objects;

/** Builds chains of certificates. */
public class CertPathBuilder {
    private final Engine<CertPathBuilderSpi> engine;
    private final String algorithm;

    protected CertPathBuilder(CertPathBuilderSpi spi, Provider provider, String algorithm) {
        this(new Engine<>(spi, provider), algorithm);
    }

    private CertPathBuilder(Engine<CertPathBuilderSpi> engine, String algorithm) {
        this.engine = engine;
        this.algorithm = algorithm;
    }

    public static CertPathBuilder getInstance(String algorithm) throws NoSuchAlgorithmException {
        return find(algorithm, null);
    }

    public static CertPathBuilder getInstance(String algorithm, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException {
        return find(algorithm, Engine.named(provider));
    }

    public static CertPathBuilder getInstance(String algorithm, Provider provider) throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider));
    }

    private static CertPathBuilder find(String algorithm, Provider only) throws NoSuchAlgorithmException {
        return new CertPathBuilder(Engine.find("CertPathBuilder", CertPathBuilderSpi.class, algorithm, only),
                algorithm);
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final Provider getProvider() {
        return engine.provider();
    }

    public static final String getDefaultType() {
        return Objects.toString(Security.getProperty("certpathbuilder.type"), "PKIX");
    }

    public final CertPathBuilderResult build(CertPathParameters parameters) throws CertPathBuilderException,
            InvalidAlgorithmParameterException {
        return engine.spi().engineBuild(parameters);
    }

    public final CertPathChecker getRevocationChecker() {
        return engine.spi().engineGetRevocationChecker();
    }
}
