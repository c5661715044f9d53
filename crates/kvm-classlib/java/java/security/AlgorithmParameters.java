package java.security;

import java.io.IOException;
import java.kvm.crypto.CipherProvider;
import java.kvm.security.Engine;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.InvalidParameterSpecException;

/** An algorithm's parameters, in a provider's own form. */
public class AlgorithmParameters {
    private boolean isReady;
    private final Engine<AlgorithmParametersSpi> engine;
    private final String algorithm;

    protected AlgorithmParameters(AlgorithmParametersSpi spi, Provider provider, String algorithm) {
        this(new Engine<>(spi, provider), algorithm);
    }

    private AlgorithmParameters(Engine<AlgorithmParametersSpi> engine, String algorithm) {
        this.engine = engine;
        this.algorithm = algorithm;
    }

    public static AlgorithmParameters getInstance(String algorithm) throws NoSuchAlgorithmException {
        return find(algorithm, null);
    }

    public static AlgorithmParameters getInstance(String algorithm, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException {
        return find(algorithm, Engine.named(provider));
    }

    public static AlgorithmParameters getInstance(String algorithm, Provider provider) throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider));
    }

    private static AlgorithmParameters find(String algorithm, Provider only) throws NoSuchAlgorithmException {
        CipherProvider.install();
        return new AlgorithmParameters(Engine.find("AlgorithmParameters", AlgorithmParametersSpi.class, algorithm,
                only), algorithm);
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final Provider getProvider() {
        return engine.provider();
    }

    public final void init(AlgorithmParameterSpec spec) throws InvalidParameterSpecException {
        if (isReady) {
            throw new InvalidParameterSpecException("already initialized");
        }
        engine.spi().engineInit(spec);
        isReady = true;
    }

    public final void init(byte[] encoded) throws IOException {
        expect(false).engineInit(encoded);
        isReady = true;
    }

    public final void init(byte[] encoded, String format) throws IOException {
        expect(false).engineInit(encoded, format);
        isReady = true;
    }

    private AlgorithmParametersSpi expect(boolean ready) throws IOException {
        if (isReady != ready) {
            throw new IOException(isReady ? "already initialized" : "not initialized");
        }
        return engine.spi();
    }

    public final <T extends AlgorithmParameterSpec> T getParameterSpec(Class<T> type)
            throws InvalidParameterSpecException {
        if (!isReady) {
            throw new InvalidParameterSpecException("not initialized");
        }
        return engine.spi().engineGetParameterSpec(type);
    }

    public final byte[] getEncoded() throws IOException {
        return expect(true).engineGetEncoded();
    }

    public final byte[] getEncoded(String format) throws IOException {
        return expect(true).engineGetEncoded(format);
    }

    @Override
    public final String toString() {
        return isReady ? engine.spi().engineToString() : "";
    }
}
