package javax.crypto;

import java.kvm.security.Engine;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.spec.AlgorithmParameterSpec;

/** A way to earn stronger ciphers, such as key escrow. No cipher needs one, since no strength is restricted. */
public class ExemptionMechanism {
    private Key key;
    private boolean isReady;
    private boolean isDone;
    private final Engine<ExemptionMechanismSpi> engine;
    private final String algorithm;

    protected ExemptionMechanism(ExemptionMechanismSpi spi, Provider provider, String algorithm) {
        this(new Engine<>(spi, provider), algorithm);
    }

    private ExemptionMechanism(Engine<ExemptionMechanismSpi> engine, String algorithm) {
        this.engine = engine;
        this.algorithm = algorithm;
    }

    public static final ExemptionMechanism getInstance(String algorithm) throws NoSuchAlgorithmException {
        return find(algorithm, null);
    }

    public static final ExemptionMechanism getInstance(String algorithm, String provider)
            throws NoSuchAlgorithmException, NoSuchProviderException {
        return find(algorithm, Engine.named(provider));
    }

    public static final ExemptionMechanism getInstance(String algorithm, Provider provider)
            throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider));
    }

    private static ExemptionMechanism find(String algorithm, Provider only) throws NoSuchAlgorithmException {
        return new ExemptionMechanism(Engine.find("ExemptionMechanism", ExemptionMechanismSpi.class, algorithm, only),
                algorithm);
    }

    public final String getName() {
        return algorithm;
    }

    public final Provider getProvider() {
        return engine.provider();
    }

    public final boolean isCryptoAllowed(Key used) throws ExemptionMechanismException {
        return isDone && used != null && used.equals(key);
    }

    private ExemptionMechanismSpi ready() {
        if (!isReady) {
            throw new IllegalStateException("ExemptionMechanism not initialized");
        }
        return engine.spi();
    }

    public final int getOutputSize(int length) throws IllegalStateException {
        ExemptionMechanismSpi spi = ready();
        if (length < 0) {
            throw new IllegalArgumentException("Input size must be equal to or greater than zero");
        }
        return spi.engineGetOutputSize(length);
    }

    private void start(Key used, Engine.Command<ExemptionMechanismSpi> command) {
        isReady = false;
        isDone = false;
        engine.start(null, command);
        key = used;
        isReady = true;
    }

    public final void init(Key used) throws InvalidKeyException, ExemptionMechanismException {
        start(used, spi -> spi.engineInit(used));
    }

    public final void init(Key used, AlgorithmParameterSpec spec) throws InvalidKeyException,
            InvalidAlgorithmParameterException, ExemptionMechanismException {
        start(used, spi -> spi.engineInit(used, spec));
    }

    public final void init(Key used, AlgorithmParameters parameters) throws InvalidKeyException,
            InvalidAlgorithmParameterException, ExemptionMechanismException {
        start(used, spi -> spi.engineInit(used, parameters));
    }

    public final byte[] genExemptionBlob() throws IllegalStateException, ExemptionMechanismException {
        byte[] blob = ready().engineGenExemptionBlob();
        isDone = true;
        return blob;
    }

    public final int genExemptionBlob(byte[] output) throws IllegalStateException, ShortBufferException,
            ExemptionMechanismException {
        return genExemptionBlob(output, 0);
    }

    public final int genExemptionBlob(byte[] output, int offset) throws IllegalStateException, ShortBufferException,
            ExemptionMechanismException {
        int length = ready().engineGenExemptionBlob(output, offset);
        isDone = true;
        return length;
    }
}
