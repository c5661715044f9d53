package java.kvm.security;

import java.kvm.Ranges;
import java.security.DigestException;
import java.security.MessageDigestSpi;

/** A digest, as a provider gives it. */
final class DigestEngine extends MessageDigestSpi implements Cloneable {
    private final Digest digest;
    private final Hasher hasher;

    DigestEngine(Digest digest) {
        this(digest, new Hasher(digest));
    }

    private DigestEngine(Digest digest, Hasher hasher) {
        this.digest = digest;
        this.hasher = hasher;
    }

    @Override
    protected int engineGetDigestLength() {
        return digest.length;
    }

    @Override
    protected void engineUpdate(byte input) {
        hasher.update(input);
    }

    @Override
    protected void engineUpdate(byte[] input, int offset, int length) {
        if (length != 0) {
            Ranges.checkArraySpan(offset, length, input.length);
            hasher.update(input, offset, length);
        }
    }

    @Override
    protected byte[] engineDigest() {
        return hasher.finish();
    }

    @Override
    protected int engineDigest(byte[] output, int offset, int length) throws DigestException {
        if (length < digest.length) {
            throw new DigestException("Length must be at least " + digest.length + " for " + digest.standardName
                    + "digests");
        }
        if (!ByteSlices.isSlice(output, offset, length)) {
            throw new DigestException("Buffer too short to store digest");
        }
        return super.engineDigest(output, offset, length);
    }

    @Override
    protected void engineReset() {
        hasher.reset();
    }

    @Override
    public Object clone() {
        return new DigestEngine(digest, hasher.copy());
    }
}
