package javax.crypto;

import java.kvm.security.Engine;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;

/** A protocol by which parties come to share a secret. */
public class KeyAgreement {
    private final Engine<KeyAgreementSpi> engine;
    private final String algorithm;

    protected KeyAgreement(KeyAgreementSpi spi, Provider provider, String algorithm) {
        this(new Engine<>(spi, provider), algorithm);
    }

    private KeyAgreement(Engine<KeyAgreementSpi> engine, String algorithm) {
        this.engine = engine;
        this.algorithm = algorithm;
    }

    public static final KeyAgreement getInstance(String algorithm) throws NoSuchAlgorithmException {
        return find(algorithm, null);
    }

    public static final KeyAgreement getInstance(String algorithm, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException {
        return find(algorithm, Engine.named(provider));
    }

    public static final KeyAgreement getInstance(String algorithm, Provider provider) throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider));
    }

    private static KeyAgreement find(String algorithm, Provider only) throws NoSuchAlgorithmException {
        return new KeyAgreement(Engine.find("KeyAgreement", KeyAgreementSpi.class, algorithm, only), algorithm);
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final Provider getProvider() {
        return engine.provider();
    }

    public final void init(Key key) throws InvalidKeyException {
        init(key, new SecureRandom());
    }

    public final void init(Key key, SecureRandom random) throws InvalidKeyException {
        engine.start(key, spi -> spi.engineInit(key, random));
    }

    public final void init(Key key, AlgorithmParameterSpec spec) throws InvalidKeyException,
            InvalidAlgorithmParameterException {
        init(key, spec, new SecureRandom());
    }

    public final void init(Key key, AlgorithmParameterSpec spec, SecureRandom random) throws InvalidKeyException,
            InvalidAlgorithmParameterException {
        engine.start(key, spi -> spi.engineInit(key, spec, random));
    }

    public final Key doPhase(Key key, boolean isLast) throws InvalidKeyException, IllegalStateException {
        return engine.spi().engineDoPhase(key, isLast);
    }

    public final byte[] generateSecret() throws IllegalStateException {
        return engine.spi().engineGenerateSecret();
    }

    public final int generateSecret(byte[] output, int offset) throws IllegalStateException, ShortBufferException {
        return engine.spi().engineGenerateSecret(output, offset);
    }

    public final SecretKey generateSecret(String keyAlgorithm) throws IllegalStateException, NoSuchAlgorithmException,
            InvalidKeyException {
        return engine.spi().engineGenerateSecret(keyAlgorithm);
    }
}
