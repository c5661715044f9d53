package java.security;

import java.kvm.security.ByteSlices;
import java.kvm.security.Engine;
import java.kvm.security.KeyUsage;
import java.nio.ByteBuffer;
import java.security.cert.Certificate;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;

/** Signs and verifies, with an algorithm from a provider. */
public abstract class Signature extends SignatureSpi {
    protected static final int UNINITIALIZED = 0;
    protected static final int SIGN = 2;
    protected static final int VERIFY = 3;

    protected int state;
    private final String algorithm;
    Engine<SignatureSpi> engine;

    protected Signature(String algorithm) {
        this.algorithm = algorithm;
    }

    public static Signature getInstance(String algorithm) throws NoSuchAlgorithmException {
        return find(algorithm, null);
    }

    public static Signature getInstance(String algorithm, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException {
        return find(algorithm, Engine.named(provider));
    }

    public static Signature getInstance(String algorithm, Provider provider) throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider));
    }

    private static Signature find(String algorithm, Provider only) throws NoSuchAlgorithmException {
        Engine<SignatureSpi> engine = Engine.find("Signature", SignatureSpi.class, algorithm, only);
        Signature signature = engine.peek() instanceof Signature ? (Signature) engine.spi() : new Delegate(algorithm);
        signature.engine = engine;
        return signature;
    }

    public final Provider getProvider() {
        return engine == null ? null : engine.provider();
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final void initVerify(PublicKey key) throws InvalidKeyException {
        engineInitVerify(key);
        state = VERIFY;
    }

    public final void initVerify(Certificate certificate) throws InvalidKeyException {
        initVerify(KeyUsage.keyFor(certificate, KeyUsage.DIGITAL_SIGNATURE));
    }

    public final void initSign(PrivateKey key) throws InvalidKeyException {
        engineInitSign(key);
        state = SIGN;
    }

    public final void initSign(PrivateKey key, SecureRandom random) throws InvalidKeyException {
        engineInitSign(key, random);
        state = SIGN;
    }

    private void require(boolean isReady, String purpose) throws SignatureException {
        if (!isReady) {
            throw new SignatureException("object not initialized for " + purpose);
        }
    }

    private static void checkSlice(byte[] bytes, int offset, int length) {
        if (!ByteSlices.isSlice(bytes, offset, length)) {
            throw new IllegalArgumentException("Bad arguments");
        }
    }

    public final byte[] sign() throws SignatureException {
        require(state == SIGN, "signing");
        return engineSign();
    }

    public final int sign(byte[] output, int offset, int length) throws SignatureException {
        checkSlice(output, offset, length);
        require(state == SIGN, "signing");
        return engineSign(output, offset, length);
    }

    public final boolean verify(byte[] signature) throws SignatureException {
        require(state == VERIFY, "verification");
        return engineVerify(signature);
    }

    public final boolean verify(byte[] signature, int offset, int length) throws SignatureException {
        require(state == VERIFY, "verification");
        checkSlice(signature, offset, length);
        return engineVerify(signature, offset, length);
    }

    public final void update(byte input) throws SignatureException {
        require(state != UNINITIALIZED, "signature or verification");
        engineUpdate(input);
    }

    public final void update(byte[] input) throws SignatureException {
        update(input, 0, input.length);
    }

    public final void update(byte[] input, int offset, int length) throws SignatureException {
        require(state != UNINITIALIZED, "signature or verification");
        checkSlice(input, offset, length);
        engineUpdate(input, offset, length);
    }

    public final void update(ByteBuffer input) throws SignatureException {
        require(state != UNINITIALIZED, "signature or verification");
        engineUpdate(Objects.requireNonNull(input));
    }

    public final void setParameter(String name, Object value) throws InvalidParameterException {
        engineSetParameter(name, value);
    }

    public final void setParameter(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
        engineSetParameter(spec);
    }

    public final AlgorithmParameters getParameters() {
        return engineGetParameters();
    }

    public final Object getParameter(String name) throws InvalidParameterException {
        return engineGetParameter(name);
    }

    @Override
    public Object clone() throws CloneNotSupportedException {
        return super.clone();
    }

    @Override
    public String toString() {
        return "Signature object: " + algorithm + (state == SIGN ? "<initialized for signing>" : state == VERIFY
                ? "<initialized for verifying>" : "<not initialized>");
    }

    private static final class Delegate extends Signature {
        Delegate(String algorithm) {
            super(algorithm);
        }

        @Override
        protected void engineInitVerify(PublicKey key) {
            engine.start(key, spi -> spi.engineInitVerify(key));
        }

        @Override
        protected void engineInitSign(PrivateKey key) {
            engine.start(key, spi -> spi.engineInitSign(key));
        }

        @Override
        protected void engineInitSign(PrivateKey key, SecureRandom random) {
            engine.start(key, spi -> spi.engineInitSign(key, random));
        }

        @Override
        protected void engineUpdate(byte input) throws SignatureException {
            engine.spi().engineUpdate(input);
        }

        @Override
        protected void engineUpdate(byte[] input, int offset, int length) throws SignatureException {
            engine.spi().engineUpdate(input, offset, length);
        }

        @Override
        protected void engineUpdate(ByteBuffer input) {
            engine.spi().engineUpdate(input);
        }

        @Override
        protected byte[] engineSign() throws SignatureException {
            return engine.spi().engineSign();
        }

        @Override
        protected int engineSign(byte[] output, int offset, int length) throws SignatureException {
            return engine.spi().engineSign(output, offset, length);
        }

        @Override
        protected boolean engineVerify(byte[] signature) throws SignatureException {
            return engine.spi().engineVerify(signature);
        }

        @Override
        protected boolean engineVerify(byte[] signature, int offset, int length) throws SignatureException {
            return engine.spi().engineVerify(signature, offset, length);
        }

        @Override
        protected void engineSetParameter(String name, Object value) {
            engine.spi().engineSetParameter(name, value);
        }

        @Override
        protected void engineSetParameter(AlgorithmParameterSpec spec) throws InvalidAlgorithmParameterException {
            engine.spi().engineSetParameter(spec);
        }

        @Override
        protected AlgorithmParameters engineGetParameters() {
            return engine.spi().engineGetParameters();
        }

        @Override
        protected Object engineGetParameter(String name) {
            return engine.spi().engineGetParameter(name);
        }

        @Override
        public Object clone() throws CloneNotSupportedException {
            Signature copy = new Delegate(getAlgorithm());
            copy.engine = new Engine<>((SignatureSpi) engine.spi().clone(), engine.provider());
            copy.state = state;
            return copy;
        }
    }
}
