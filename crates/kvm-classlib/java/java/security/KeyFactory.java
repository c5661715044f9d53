package java.security;

import java.kvm.security.Engine;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;

/** Turns keys into their descriptions, and back. */
public class KeyFactory {
    private final Engine<KeyFactorySpi> engine;
    private final String algorithm;

    protected KeyFactory(KeyFactorySpi spi, Provider provider, String algorithm) {
        this(new Engine<>(spi, provider), algorithm);
    }

    private KeyFactory(Engine<KeyFactorySpi> engine, String algorithm) {
        this.engine = engine;
        this.algorithm = algorithm;
    }

    public static KeyFactory getInstance(String algorithm) throws NoSuchAlgorithmException {
        return find(algorithm, null);
    }

    public static KeyFactory getInstance(String algorithm, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException {
        return find(algorithm, Engine.named(provider));
    }

    public static KeyFactory getInstance(String algorithm, Provider provider) throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider));
    }

    private static KeyFactory find(String algorithm, Provider only) throws NoSuchAlgorithmException {
        return new KeyFactory(Engine.find("KeyFactory", KeyFactorySpi.class, algorithm, only), algorithm);
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final Provider getProvider() {
        return engine.provider();
    }

    public final PublicKey generatePublic(KeySpec spec) throws InvalidKeySpecException {
        return engine.ask(spi -> spi.engineGeneratePublic(spec));
    }

    public final PrivateKey generatePrivate(KeySpec spec) throws InvalidKeySpecException {
        return engine.ask(spi -> spi.engineGeneratePrivate(spec));
    }

    public final <T extends KeySpec> T getKeySpec(Key key, Class<T> type) throws InvalidKeySpecException {
        return engine.ask(spi -> spi.engineGetKeySpec(key, type));
    }

    public final Key translateKey(Key key) throws InvalidKeyException {
        return engine.ask(spi -> spi.engineTranslateKey(key));
    }
}
