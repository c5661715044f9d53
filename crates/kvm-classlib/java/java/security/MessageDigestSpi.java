package java.security;

import java.kvm.security.ByteSlices;
import java.nio.ByteBuffer;

/** What a provider implements for {@link MessageDigest}. */
public abstract class MessageDigestSpi {
    public MessageDigestSpi() {}

    protected int engineGetDigestLength() {
        return 0;
    }

    protected abstract void engineUpdate(byte input);

    protected abstract void engineUpdate(byte[] input, int offset, int length);

    protected void engineUpdate(ByteBuffer input) {
        ByteSlices.drain(input, this::engineUpdate);
    }

    protected abstract byte[] engineDigest();

    protected int engineDigest(byte[] output, int offset, int length) throws DigestException {
        byte[] digest = engineDigest();
        if (length < digest.length) {
            throw new DigestException("partial digests not returned");
        }
        if (output.length - offset < digest.length) {
            throw new DigestException("insufficient space in the output buffer to store the digest");
        }
        System.arraycopy(digest, 0, output, offset, digest.length);
        return digest.length;
    }

    protected abstract void engineReset();

    @Override
    public Object clone() throws CloneNotSupportedException {
        return super.clone();
    }
}
