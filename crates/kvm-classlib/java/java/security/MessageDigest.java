package java.security;

import java.kvm.security.Engine;
import java.nio.ByteBuffer;
import java.util.Objects;

/** A hash function from a provider. */
public abstract class MessageDigest extends MessageDigestSpi {
    private final String algorithm;
    private Provider provider;
    private boolean isInProgress;

    protected MessageDigest(String algorithm) {
        this.algorithm = algorithm;
    }

    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        return find(algorithm, null);
    }

    public static MessageDigest getInstance(String algorithm, String provider) throws NoSuchAlgorithmException,
            NoSuchProviderException {
        return find(algorithm, Engine.named(provider));
    }

    public static MessageDigest getInstance(String algorithm, Provider provider) throws NoSuchAlgorithmException {
        return find(algorithm, Engine.given(provider));
    }

    private static MessageDigest find(String algorithm, Provider only) throws NoSuchAlgorithmException {
        Engine<MessageDigestSpi> engine = Engine.find("MessageDigest", MessageDigestSpi.class, algorithm, only);
        MessageDigestSpi spi = engine.spi();
        MessageDigest digest = spi instanceof MessageDigest ? (MessageDigest) spi : spi instanceof Cloneable
                ? new CloneableDelegate(algorithm, spi) : new Delegate(algorithm, spi);
        digest.provider = engine.provider();
        return digest;
    }

    /** Takes a time that depends only on the length of the first. */
    public static boolean isEqual(byte[] first, byte[] second) {
        if (first == null || second == null) {
            return first == second;
        }
        if (second.length == 0) {
            return first.length == 0;
        }
        int difference = first.length ^ second.length;
        for (int i = 0; i < first.length; i++) {
            difference |= first[i] ^ second[i & i - second.length >> 31];
        }
        return difference == 0;
    }

    public final String getAlgorithm() {
        return algorithm;
    }

    public final Provider getProvider() {
        return provider;
    }

    public final int getDigestLength() {
        int length = engineGetDigestLength();
        try {
            return length != 0 ? length : ((MessageDigest) clone()).digest().length;
        } catch (CloneNotSupportedException unknowable) {
            return 0;
        }
    }

    public void reset() {
        engineReset();
        isInProgress = false;
    }

    public void update(byte input) {
        engineUpdate(input);
        isInProgress = true;
    }

    public void update(byte[] input) {
        engineUpdate(input, 0, input.length);
        isInProgress = true;
    }

    public void update(byte[] input, int offset, int length) {
        if (input == null || input.length - offset < length) {
            throw new IllegalArgumentException(input == null ? "No input buffer given" : "Input buffer too short");
        }
        engineUpdate(input, offset, length);
        isInProgress = true;
    }

    public final void update(ByteBuffer input) {
        engineUpdate(Objects.requireNonNull(input));
        isInProgress = true;
    }

    public byte[] digest() {
        isInProgress = false;
        return engineDigest();
    }

    public byte[] digest(byte[] input) {
        update(input);
        return digest();
    }

    public int digest(byte[] output, int offset, int length) throws DigestException {
        if (output == null || output.length - offset < length) {
            throw new IllegalArgumentException(output == null ? "No output buffer given"
                    : "Output buffer too small for specified offset and length");
        }
        int written = engineDigest(output, offset, length);
        isInProgress = false;
        return written;
    }

    @Override
    public Object clone() throws CloneNotSupportedException {
        return super.clone();
    }

    @Override
    public String toString() {
        return algorithm + " Message Digest from " + (provider == null ? "(no provider)" : provider.getName())
                + (isInProgress ? ", <in progress>" : ", <initialized>") + System.lineSeparator();
    }

    private static class Delegate extends MessageDigest {
        MessageDigestSpi spi;

        Delegate(String algorithm, MessageDigestSpi spi) {
            super(algorithm);
            this.spi = spi;
        }

        @Override
        protected int engineGetDigestLength() {
            return spi.engineGetDigestLength();
        }

        @Override
        protected void engineUpdate(byte input) {
            spi.engineUpdate(input);
        }

        @Override
        protected void engineUpdate(byte[] input, int offset, int length) {
            spi.engineUpdate(input, offset, length);
        }

        @Override
        protected void engineUpdate(ByteBuffer input) {
            spi.engineUpdate(input);
        }

        @Override
        protected byte[] engineDigest() {
            return spi.engineDigest();
        }

        @Override
        protected int engineDigest(byte[] output, int offset, int length) throws DigestException {
            return spi.engineDigest(output, offset, length);
        }

        @Override
        protected void engineReset() {
            spi.engineReset();
        }
    }

    private static final class CloneableDelegate extends Delegate implements Cloneable {
        CloneableDelegate(String algorithm, MessageDigestSpi spi) {
            super(algorithm, spi);
        }

        @Override
        public Object clone() throws CloneNotSupportedException {
            Delegate copy = (Delegate) super.clone();
            copy.spi = (MessageDigestSpi) spi.clone();
            return copy;
        }
    }
}
