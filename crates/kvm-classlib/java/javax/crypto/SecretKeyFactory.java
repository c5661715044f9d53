package javax.crypto;

import java.kvm.crypto.CipherProvider;
import java.kvm.security.Engine;
import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;

/** Turns secret keys into their descriptions, and back. */
public class SecretKeyFactory {
    private final Engine<SecretKeyFactorySpi> engine;
    private final String algorithm;

    protected SecretKeyFactory(SecretKeyFactorySpi spi, Provider provider, String algorithm) {
        this(new Engine<>(spi, provider), algorithm);
    }

    private SecretKeyFactory(Engine<SecretKeyFactorySpi> engine, String algorithm) {
        this.engine = engine;
        this.algorithm = algorithm;
    }

    public static final SecretKeyFactory getInstance(String algorithm) throws NoSuchAlgorithmException {
        return find(algorithm, null);
    }

    public static final SecretKeyFactory getInstance(String algorithm, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException {
        return find(algorithm, Engine.named(provider));
    }

    public static final SecretKeyFactory getInstance(String algorithm, Provider provider)
            throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider));
    }

    private static SecretKeyFactory find(String algorithm, Provider only) throws NoSuchAlgorithmException {
        CipherProvider.install();
        return new SecretKeyFactory(Engine.find("SecretKeyFactory", SecretKeyFactorySpi.class, algorithm, only),
                algorithm);
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final Provider getProvider() {
        return engine.provider();
    }

    public final SecretKey generateSecret(KeySpec spec) throws InvalidKeySpecException {
        return engine.ask(spi -> spi.engineGenerateSecret(spec));
    }

    public final KeySpec getKeySpec(SecretKey key, Class<?> type) throws InvalidKeySpecException {
        return engine.ask(spi -> spi.engineGetKeySpec(key, type));
    }

    public final SecretKey translateKey(SecretKey key) throws InvalidKeyException {
        return engine.ask(spi -> spi.engineTranslateKey(key));
    }
}
