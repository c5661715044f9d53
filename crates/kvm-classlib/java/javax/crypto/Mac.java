package javax.crypto;

import java.kvm.crypto.CipherProvider;
import java.kvm.security.ByteSlices;
import java.kvm.security.Engine;
import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.spec.AlgorithmParameterSpec;

/** A message authentication code from a provider. */
public class Mac implements Cloneable {
    private boolean isReady;
    private Engine<MacSpi> engine;
    private final String algorithm;

    protected Mac(MacSpi spi, Provider provider, String algorithm) {
        this(new Engine<>(spi, provider), algorithm);
    }

    private Mac(Engine<MacSpi> engine, String algorithm) {
        this.engine = engine;
        this.algorithm = algorithm;
    }

    public static final Mac getInstance(String algorithm) throws NoSuchAlgorithmException {
        return find(algorithm, null);
    }

    public static final Mac getInstance(String algorithm, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException {
        return find(algorithm, Engine.named(provider));
    }

    public static final Mac getInstance(String algorithm, Provider provider) throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider));
    }

    private static Mac find(String algorithm, Provider only) throws NoSuchAlgorithmException {
        CipherProvider.install();
        return new Mac(Engine.find("Mac", MacSpi.class, algorithm, only), algorithm);
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final Provider getProvider() {
        return engine.provider();
    }

    public final int getMacLength() {
        return engine.spi().engineGetMacLength();
    }

    public final void init(Key key) throws InvalidKeyException {
        try {
            init(key, null);
        } catch (InvalidAlgorithmParameterException refusal) {
            throw new InvalidKeyException("init() failed", refusal);
        }
    }

    public final void init(Key key, AlgorithmParameterSpec spec) throws InvalidKeyException,
            InvalidAlgorithmParameterException {
        engine.start(key, spi -> spi.engineInit(key, spec));
        isReady = true;
    }

    private MacSpi ready() {
        if (!isReady) {
            throw new IllegalStateException("MAC not initialized");
        }
        return engine.spi();
    }

    public final void update(byte input) throws IllegalStateException {
        ready().engineUpdate(input);
    }

    public final void update(byte[] input) throws IllegalStateException {
        update(input, 0, input == null ? 0 : input.length);
    }

    public final void update(byte[] input, int offset, int length) throws IllegalStateException {
        MacSpi spi = ready();
        if (input != null) {
            if (!ByteSlices.isSlice(input, offset, length)) {
                throw new IllegalArgumentException("Bad arguments");
            }
            spi.engineUpdate(input, offset, length);
        }
    }

    public final void update(ByteBuffer input) {
        MacSpi spi = ready();
        if (input == null) {
            throw new IllegalArgumentException("Buffer must not be null");
        }
        spi.engineUpdate(input);
    }

    public final byte[] doFinal() throws IllegalStateException {
        byte[] code = ready().engineDoFinal();
        reset();
        return code;
    }

    public final void doFinal(byte[] output, int offset) throws ShortBufferException, IllegalStateException {
        int length = ready().engineGetMacLength();
        if (output == null || output.length - offset < length) {
            throw new ShortBufferException("Cannot store MAC in output buffer");
        }
        System.arraycopy(doFinal(), 0, output, offset, length);
    }

    public final byte[] doFinal(byte[] input) throws IllegalStateException {
        update(input);
        return doFinal();
    }

    public final void reset() {
        engine.spi().engineReset();
    }

    @Override
    public final Object clone() throws CloneNotSupportedException {
        Mac copy = (Mac) super.clone();
        copy.engine = new Engine<>((MacSpi) engine.spi().clone(), engine.provider());
        return copy;
    }
}
