package javax.crypto;

import java.kvm.crypto.CipherProvider;
import java.kvm.security.Engine;
import java.security.InvalidAlgorithmParameterException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;

/** Makes secret keys. */
public class KeyGenerator {
    private final Engine<KeyGeneratorSpi> engine;
    private final String algorithm;

    protected KeyGenerator(KeyGeneratorSpi spi, Provider provider, String algorithm) {
        this(new Engine<>(spi, provider), algorithm);
    }

    private KeyGenerator(Engine<KeyGeneratorSpi> engine, String algorithm) {
        this.engine = engine;
        this.algorithm = algorithm;
    }

    public static final KeyGenerator getInstance(String algorithm) throws NoSuchAlgorithmException {
        return find(algorithm, null);
    }

    public static final KeyGenerator getInstance(String algorithm, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException {
        return find(algorithm, Engine.named(provider));
    }

    public static final KeyGenerator getInstance(String algorithm, Provider provider) throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider));
    }

    private static KeyGenerator find(String algorithm, Provider only) throws NoSuchAlgorithmException {
        CipherProvider.install();
        return new KeyGenerator(Engine.find("KeyGenerator", KeyGeneratorSpi.class, algorithm, only), algorithm);
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final Provider getProvider() {
        return engine.provider();
    }

    public final void init(SecureRandom random) {
        engine.start(null, spi -> spi.engineInit(random));
    }

    public final void init(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
        init(spec, new SecureRandom());
    }

    public final void init(AlgorithmParameterSpec spec, SecureRandom random) throws InvalidAlgorithmParameterException {
        engine.start(null, spi -> spi.engineInit(spec, random));
    }

    public final void init(int size) {
        init(size, new SecureRandom());
    }

    public final void init(int size, SecureRandom random) {
        engine.start(null, spi -> spi.engineInit(size, random));
    }

    public final SecretKey generateKey() {
        return engine.spi().engineGenerateKey();
    }
}
