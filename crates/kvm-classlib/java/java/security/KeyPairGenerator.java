package java.security;

import java.kvm.security.Engine;
import java.security.spec.AlgorithmParameterSpec;

/** Makes pairs of keys, with an algorithm from a provider. */
public abstract class KeyPairGenerator extends KeyPairGeneratorSpi {
    private final String algorithm;
    Engine<KeyPairGeneratorSpi> engine;

    protected KeyPairGenerator(String algorithm) {
        this.algorithm = algorithm;
    }

    public static KeyPairGenerator getInstance(String algorithm) throws NoSuchAlgorithmException {
        return find(algorithm, null);
    }

    public static KeyPairGenerator getInstance(String algorithm, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException {
        return find(algorithm, Engine.named(provider));
    }

    public static KeyPairGenerator getInstance(String algorithm, Provider provider) throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider));
    }

    private static KeyPairGenerator find(String algorithm, Provider only) throws NoSuchAlgorithmException {
        Engine<KeyPairGeneratorSpi> engine = Engine.find("KeyPairGenerator", KeyPairGeneratorSpi.class, algorithm,
                only);
        KeyPairGenerator generator = engine.peek() instanceof KeyPairGenerator ? (KeyPairGenerator) engine.spi()
                : new Delegate(algorithm);
        generator.engine = engine;
        return generator;
    }

    public String getAlgorithm() {
        return algorithm;
    }

    public final Provider getProvider() {
        return engine == null ? null : engine.provider();
    }

    public void initialize(int size) {
        initialize(size, new SecureRandom());
    }

    @Override
    public void initialize(int size, SecureRandom random) {}

    public void initialize(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
        initialize(spec, new SecureRandom());
    }

    @Override
    public void initialize(AlgorithmParameterSpec spec, SecureRandom random)
            throws InvalidAlgorithmParameterException {}

    public final KeyPair genKeyPair() {
        return generateKeyPair();
    }

    @Override
    public KeyPair generateKeyPair() {
        return null;
    }

    private static final class Delegate extends KeyPairGenerator {
        Delegate(String algorithm) {
            super(algorithm);
        }

        @Override
        public void initialize(int size, SecureRandom random) {
            engine.start(null, spi -> spi.initialize(size, random));
        }

        @Override
        public void initialize(AlgorithmParameterSpec spec, SecureRandom random) {
            engine.start(null, spi -> spi.initialize(spec, random));
        }

        @Override
        public KeyPair generateKeyPair() {
            return engine.spi().generateKeyPair();
        }
    }
}
