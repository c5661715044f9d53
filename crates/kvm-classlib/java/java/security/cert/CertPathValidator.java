package java.security.cert;

import java.kvm.security.Engine;
import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.Security;
import java.util.Objects;

/** Validates chains of certificates. */
public class CertPathValidator {
    private final Engine<CertPathValidatorSpi> engine;
    private final String algorithm;

    protected CertPathValidator(CertPathValidatorSpi spi, Provider provider, String algorithm) {
        this(new Engine<>(spi, provider), algorithm);
    }

    private CertPathValidator(Engine<CertPathValidatorSpi> engine, String algorithm) {
        this.engine = engine;
        this.algorithm = algorithm;
    }

    public static CertPathValidator getInstance(String algorithm) throws NoSuchAlgorithmException {
        return find(algorithm, null);
    }

    public static CertPathValidator getInstance(String algorithm, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException {
        return find(algorithm, Engine.named(provider));
    }

    public static CertPathValidator getInstance(String algorithm, Provider provider) throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider));
    }

    private static CertPathValidator find(String algorithm, Provider only) throws NoSuchAlgorithmException {
        return new CertPathValidator(Engine.find("CertPathValidator", CertPathValidatorSpi.class, algorithm, only),
                algorithm);
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final Provider getProvider() {
        return engine.provider();
    }

    public static final String getDefaultType() {
        return Objects.toString(Security.getProperty("certpathvalidator.type"), "PKIX");
    }

    public final CertPathValidatorResult validate(CertPath path, CertPathParameters parameters)
            throws CertPathValidatorException, InvalidAlgorithmParameterException {
        return engine.spi().engineValidate(path, parameters);
    }

    public final CertPathChecker getRevocationChecker() {
        return engine.spi().engineGetRevocationChecker();
    }
}
