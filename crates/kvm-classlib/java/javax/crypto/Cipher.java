package javax.crypto;

import java.kvm.crypto.CipherProvider;
import java.kvm.security.ByteSlices;
import java.kvm.security.Engine;
import java.kvm.security.KeyUsage;
import java.nio.ByteBuffer;
import java.nio.ReadOnlyBufferException;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.cert.Certificate;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;

/** Encrypts and decrypts, with an algorithm from a provider. No strength is restricted. */
public class Cipher {
    public static final int ENCRYPT_MODE = 1;
    public static final int DECRYPT_MODE = 2;
    public static final int WRAP_MODE = 3;
    public static final int UNWRAP_MODE = 4;
    public static final int PUBLIC_KEY = 1;
    public static final int PRIVATE_KEY = 2;
    public static final int SECRET_KEY = 3;

    private final Engine<CipherSpi> engine;
    private final String transformation;
    /** Zero until it is initialised. */
    int operation;

    protected Cipher(CipherSpi spi, Provider provider, String transformation) {
        this(new Engine<>(Objects.requireNonNull(spi), provider), transformation);
    }

    private Cipher(Engine<CipherSpi> engine, String transformation) {
        this.engine = engine;
        this.transformation = transformation;
    }

    public static final Cipher getInstance(String transformation) throws NoSuchAlgorithmException,
            NoSuchPaddingException {
        Transformation parsed = new Transformation(transformation);
        CipherProvider.install();
        GeneralSecurityException failure = null;
        try {
            Engine<CipherSpi> engine = Engine.first(CipherSpi.class, null, parsed::offerOf);
            if (engine != null) {
                return new Cipher(engine, transformation);
            }
        } catch (GeneralSecurityException refusal) {
            failure = refusal;
        }
        throw new NoSuchAlgorithmException("Cannot find any provider supporting " + transformation, failure);
    }

    public static final Cipher getInstance(String transformation, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException, NoSuchPaddingException {
        return getInstance(transformation, Engine.named(provider));
    }

    public static final Cipher getInstance(String transformation, Provider provider) throws NoSuchAlgorithmException,
            NoSuchPaddingException {
        Transformation parsed = new Transformation(transformation);
        GeneralSecurityException failure = null;
        try {
            Engine<CipherSpi> engine = Engine.first(CipherSpi.class, Engine.given(provider), parsed::offerOf);
            if (engine != null) {
                return new Cipher(engine, transformation);
            }
        } catch (NoSuchPaddingException refusal) {
            throw refusal;
        } catch (GeneralSecurityException refusal) {
            failure = refusal;
        }
        throw new NoSuchAlgorithmException("No such algorithm: " + transformation, failure);
    }

    public static final int getMaxAllowedKeyLength(String transformation) throws NoSuchAlgorithmException {
        new Transformation(Objects.requireNonNull(transformation));
        return Integer.MAX_VALUE;
    }

    public static final AlgorithmParameterSpec getMaxAllowedParameterSpec(String transformation)
            throws NoSuchAlgorithmException {
        getMaxAllowedKeyLength(transformation);
        return null;
    }

    public final Provider getProvider() {
        return engine.provider();
    }

    public final String getAlgorithm() {
        return transformation;
    }

    public final int getBlockSize() {
        return engine.spi().engineGetBlockSize();
    }

    public final int getOutputSize(int length) {
        CipherSpi spi = ready();
        if (length < 0) {
            throw new IllegalArgumentException("Input size must be equal to or greater than zero");
        }
        return spi.engineGetOutputSize(length);
    }

    public final byte[] getIV() {
        return engine.spi().engineGetIV();
    }

    public final AlgorithmParameters getParameters() {
        return engine.spi().engineGetParameters();
    }

    public final ExemptionMechanism getExemptionMechanism() {
        return null;
    }

    private void start(int mode, Key key, Engine.Command<CipherSpi> command) {
        operation = 0;
        if (mode < ENCRYPT_MODE || mode > UNWRAP_MODE) {
            throw new InvalidParameterException("Invalid operation mode");
        }
        engine.start(key, command);
        operation = mode;
    }

    public final void init(int mode, Key key) throws InvalidKeyException {
        init(mode, key, Shared.RANDOM);
    }

    public final void init(int mode, Key key, SecureRandom random) throws InvalidKeyException {
        start(mode, key, spi -> spi.engineInit(mode, key, random));
    }

    public final void init(int mode, Key key, AlgorithmParameterSpec spec) throws InvalidKeyException,
            InvalidAlgorithmParameterException {
        init(mode, key, spec, Shared.RANDOM);
    }

    public final void init(int mode, Key key, AlgorithmParameterSpec spec, SecureRandom random)
            throws InvalidKeyException, InvalidAlgorithmParameterException {
        start(mode, key, spi -> spi.engineInit(mode, key, spec, random));
    }

    public final void init(int mode, Key key, AlgorithmParameters parameters) throws InvalidKeyException,
            InvalidAlgorithmParameterException {
        init(mode, key, parameters, Shared.RANDOM);
    }

    public final void init(int mode, Key key, AlgorithmParameters parameters, SecureRandom random)
            throws InvalidKeyException, InvalidAlgorithmParameterException {
        start(mode, key, spi -> spi.engineInit(mode, key, parameters, random));
    }

    public final void init(int mode, Certificate certificate) throws InvalidKeyException {
        init(mode, certificate, Shared.RANDOM);
    }

    public final void init(int mode, Certificate certificate, SecureRandom random) throws InvalidKeyException {
        operation = 0;
        int use = mode == ENCRYPT_MODE ? KeyUsage.DATA_ENCIPHERMENT : KeyUsage.KEY_ENCIPHERMENT;
        init(mode, certificate == null ? null : mode == ENCRYPT_MODE || mode == WRAP_MODE
                ? KeyUsage.keyFor(certificate, use) : certificate.getPublicKey(), random);
    }

    private static final class Shared {
        static final SecureRandom RANDOM = new SecureRandom();
    }

    private CipherSpi ready() {
        if (operation == 0) {
            throw new IllegalStateException("Cipher not initialized");
        }
        return engine.spi();
    }

    private CipherSpi converting() {
        if (operation > DECRYPT_MODE) {
            throw new IllegalStateException("Cipher not initialized for encryption/decryption");
        }
        return ready();
    }

    /** Checks the state, and then the arguments. */
    private CipherSpi converting(boolean areValid) {
        CipherSpi spi = converting();
        if (!areValid) {
            throw new IllegalArgumentException("Bad arguments");
        }
        return spi;
    }

    private CipherSpi converting(ByteBuffer input, ByteBuffer output) {
        CipherSpi spi = converting();
        if (input == null || output == null) {
            throw new IllegalArgumentException("Buffers must not be null");
        }
        if (input == output) {
            throw new IllegalArgumentException(
                    "Input and output buffers must not be the same object, consider using buffer.duplicate()");
        }
        if (output.isReadOnly()) {
            throw new ReadOnlyBufferException();
        }
        return spi;
    }

    private int lengthOf(byte[] input) {
        converting();
        if (input == null) {
            throw new IllegalArgumentException("Null input buffer");
        }
        return input.length;
    }

    public final byte[] update(byte[] input) {
        return update(input, 0, lengthOf(input));
    }

    public final byte[] update(byte[] input, int offset, int length) {
        CipherSpi spi = converting(ByteSlices.isSlice(input, offset, length));
        return length == 0 ? null : spi.engineUpdate(input, offset, length);
    }

    public final int update(byte[] input, int offset, int length, byte[] output) throws ShortBufferException {
        return update(input, offset, length, output, 0);
    }

    public final int update(byte[] input, int offset, int length, byte[] output, int start)
            throws ShortBufferException {
        CipherSpi spi = converting(ByteSlices.isSlice(input, offset, length) && start >= 0);
        return length == 0 ? 0 : spi.engineUpdate(input, offset, length, output, start);
    }

    public final int update(ByteBuffer input, ByteBuffer output) throws ShortBufferException {
        return converting(input, output).engineUpdate(input, output);
    }

    public final byte[] doFinal() throws IllegalBlockSizeException, BadPaddingException {
        return converting().engineDoFinal(null, 0, 0);
    }

    public final int doFinal(byte[] output, int start) throws IllegalBlockSizeException, ShortBufferException,
            BadPaddingException {
        return converting(output != null && start >= 0).engineDoFinal(null, 0, 0, output, start);
    }

    public final byte[] doFinal(byte[] input) throws IllegalBlockSizeException, BadPaddingException {
        return doFinal(input, 0, lengthOf(input));
    }

    public final byte[] doFinal(byte[] input, int offset, int length) throws IllegalBlockSizeException,
            BadPaddingException {
        return converting(ByteSlices.isSlice(input, offset, length)).engineDoFinal(input, offset, length);
    }

    public final int doFinal(byte[] input, int offset, int length, byte[] output) throws ShortBufferException,
            IllegalBlockSizeException, BadPaddingException {
        return doFinal(input, offset, length, output, 0);
    }

    public final int doFinal(byte[] input, int offset, int length, byte[] output, int start)
            throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
        return converting(ByteSlices.isSlice(input, offset, length) && start >= 0)
                .engineDoFinal(input, offset, length, output, start);
    }

    public final int doFinal(ByteBuffer input, ByteBuffer output) throws ShortBufferException,
            IllegalBlockSizeException, BadPaddingException {
        return converting(input, output).engineDoFinal(input, output);
    }

    public final byte[] wrap(Key key) throws IllegalBlockSizeException, InvalidKeyException {
        CipherSpi spi = ready();
        if (operation != WRAP_MODE) {
            throw new IllegalStateException("Cipher not initialized for wrapping keys");
        }
        return spi.engineWrap(key);
    }

    public final Key unwrap(byte[] wrapped, String algorithm, int type) throws InvalidKeyException,
            NoSuchAlgorithmException {
        CipherSpi spi = ready();
        if (operation != UNWRAP_MODE) {
            throw new IllegalStateException("Cipher not initialized for unwrapping keys");
        }
        if (type < PUBLIC_KEY || type > SECRET_KEY) {
            throw new InvalidParameterException("Invalid key type");
        }
        return spi.engineUnwrap(wrapped, algorithm, type);
    }

    public final void updateAAD(byte[] input) {
        if (input == null) {
            throw new IllegalArgumentException("src buffer is null");
        }
        updateAAD(input, 0, input.length);
    }

    public final void updateAAD(byte[] input, int offset, int length) {
        CipherSpi spi = converting(ByteSlices.isSlice(input, offset, length));
        if (length != 0) {
            spi.engineUpdateAAD(input, offset, length);
        }
    }

    public final void updateAAD(ByteBuffer input) {
        CipherSpi spi = converting(input != null);
        if (input.hasRemaining()) {
            spi.engineUpdateAAD(input);
        }
    }

    @Override
    public String toString() {
        String[] states = {"not initialized", "encryption", "decryption", "key wrapping", "key unwrapping"};
        Provider provider = operation == 0 ? null : engine.provider();
        return "Cipher." + transformation + ", mode: " + states[operation] + ", algorithm from: "
                + (provider == null ? "(no provider)" : provider.getName());
    }
}
