package java.kvm.security;

import java.util.Arrays;

/** HMAC, as RFC 2104 defines it, and PBKDF2 over it. */
public final class Hmac {
    private static final int INNER_PAD = 0x36;
    private static final int OUTER_PAD = 0x5C;

    /** Takes the message. */
    public final Hasher inner;
    private final byte[] outer;
    private final Digest digest;

    public Hmac(Digest digest, byte[] key) {
        this.digest = digest;
        byte[] block = Arrays.copyOf(key.length > digest.blockLength ? digest.of(key) : key, digest.blockLength);
        inner = Hasher.after(digest, masked(block, INNER_PAD));
        outer = Hasher.after(digest, masked(block, INNER_PAD ^ OUTER_PAD)).origin;
        Arrays.fill(block, (byte) 0);
    }

    public Hmac(Hmac original) {
        digest = original.digest;
        inner = original.inner.copy();
        outer = original.outer;
    }

    private static byte[] masked(byte[] block, int mask) {
        for (int i = 0; i < block.length; i++) {
            block[i] ^= (byte) mask;
        }
        return block;
    }

    public byte[] finish() {
        return Primitives.finish(digest.ordinal(), outer, inner.finish(), digest.length);
    }

    public byte[] of(byte[]... parts) {
        for (byte[] part : parts) {
            inner.update(part, 0, part.length);
        }
        return finish();
    }

    /** PBKDF2 of RFC 8018, with this one's key as the password. */
    public byte[] stretch(byte[] salt, int iterations, int length) {
        byte[] derived = new byte[length];
        for (int offset = 0, number = 1; offset < length; offset += digest.length, number++) {
            byte[] link = of(salt,
                    new byte[] {(byte) (number >> 24), (byte) (number >> 16), (byte) (number >> 8), (byte) number});
            byte[] sum = link.clone();
            for (int left = iterations - 1; left > 0; left -= Primitives.ROUNDS) {
                Primitives.stretch(digest.ordinal(), inner.origin, outer, link, sum, left);
            }
            System.arraycopy(sum, 0, derived, offset, Math.min(sum.length, length - offset));
        }
        return derived;
    }
}
