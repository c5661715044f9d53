package java.security;

import java.kvm.security.Engine;
import java.security.spec.AlgorithmParameterSpec;

/** Makes parameters for an algorithm. */
public class AlgorithmParameterGenerator {
    private final Engine<AlgorithmParameterGeneratorSpi> engine;
    private final String algorithm;

    protected AlgorithmParameterGenerator(AlgorithmParameterGeneratorSpi spi, Provider provider, String algorithm) {
        this(new Engine<>(spi, provider), algorithm);
    }

    private AlgorithmParameterGenerator(Engine<AlgorithmParameterGeneratorSpi> engine, String algorithm) {
        this.engine = engine;
        this.algorithm = algorithm;
    }

    public static AlgorithmParameterGenerator getInstance(String algorithm) throws NoSuchAlgorithmException {
        return find(algorithm, null);
    }

    public static AlgorithmParameterGenerator getInstance(String algorithm, String provider)
            throws NoSuchAlgorithmException, NoSuchProviderException {
        return find(algorithm, Engine.named(provider));
    }

    public static AlgorithmParameterGenerator getInstance(String algorithm, Provider provider)
            throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider));
    }

    private static AlgorithmParameterGenerator find(String algorithm, Provider only) throws NoSuchAlgorithmException {
        return new AlgorithmParameterGenerator(Engine.find("AlgorithmParameterGenerator",
                AlgorithmParameterGeneratorSpi.class, algorithm, only), algorithm);
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final Provider getProvider() {
        return engine.provider();
    }

    public final void init(int size) {
        init(size, new SecureRandom());
    }

    public final void init(int size, SecureRandom random) {
        engine.spi().engineInit(size, random);
    }

    public final void init(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
        init(spec, new SecureRandom());
    }

    public final void init(AlgorithmParameterSpec spec, SecureRandom random) throws InvalidAlgorithmParameterException {
        engine.spi().engineInit(spec, random);
    }

    public final AlgorithmParameters generateParameters() {
        return engine.spi().engineGenerateParameters();
    }
}
