package javax.crypto;

import java.kvm.crypto.CipherProvider;
import java.kvm.security.Engine;
import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;

/** A function that derives keys. */
public final class KDF {
    private final Engine<KDFSpi> engine;
    private final String algorithm;

    private KDF(String algorithm, KDFParameters parameters, Provider only) throws NoSuchAlgorithmException {
        CipherProvider.install();
        engine = Engine.find("KDF", KDFSpi.class, algorithm, only, parameters);
        this.algorithm = algorithm;
    }

    public static KDF getInstance(String algorithm) throws NoSuchAlgorithmException {
        return new KDF(algorithm, null, null);
    }

    public static KDF getInstance(String algorithm, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException {
        return getInstance(algorithm, Engine.named(Objects.requireNonNull(provider)));
    }

    public static KDF getInstance(String algorithm, Provider provider) throws NoSuchAlgorithmException {
        return new KDF(algorithm, null, Objects.requireNonNull(provider));
    }

    public static KDF getInstance(String algorithm, KDFParameters parameters) throws NoSuchAlgorithmException,
            InvalidAlgorithmParameterException {
        return find(algorithm, parameters, null);
    }

    public static KDF getInstance(String algorithm, KDFParameters parameters, String provider)
            throws NoSuchAlgorithmException, NoSuchProviderException, InvalidAlgorithmParameterException {
        return find(algorithm, parameters, Engine.named(Objects.requireNonNull(provider)));
    }

    public static KDF getInstance(String algorithm, KDFParameters parameters, Provider provider)
            throws NoSuchAlgorithmException, InvalidAlgorithmParameterException {
        return find(algorithm, parameters, Objects.requireNonNull(provider));
    }

    private static KDF find(String algorithm, KDFParameters parameters, Provider only) throws NoSuchAlgorithmException,
            InvalidAlgorithmParameterException {
        try {
            return new KDF(algorithm, parameters, only);
        } catch (NoSuchAlgorithmException failure) {
            if (failure.getCause() instanceof InvalidAlgorithmParameterException) {
                throw (InvalidAlgorithmParameterException) failure.getCause();
            }
            throw failure;
        }
    }

    public String getAlgorithm() {
        return algorithm;
    }

    public String getProviderName() {
        return engine.provider().getName();
    }

    public KDFParameters getParameters() {
        return engine.spi().engineGetParameters();
    }

    public SecretKey deriveKey(String keyAlgorithm, AlgorithmParameterSpec spec)
            throws InvalidAlgorithmParameterException, NoSuchAlgorithmException {
        Objects.requireNonNull(spec);
        if (keyAlgorithm.isEmpty()) {
            throw new NoSuchAlgorithmException("the algorithm for the SecretKey return value must not be empty");
        }
        return engine.ask(spi -> spi.engineDeriveKey(keyAlgorithm, spec));
    }

    public byte[] deriveData(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
        Objects.requireNonNull(spec);
        return engine.ask(spi -> spi.engineDeriveData(spec));
    }
}
