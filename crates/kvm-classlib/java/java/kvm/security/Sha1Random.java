package java.kvm.security;

import java.security.SecureRandomSpi;

/**
 * SHA1PRNG. A seed that comes before its first use decides all its bytes, and programs derive keys from that. Otherwise
 * the system seeds it.
 */
final class Sha1Random extends SecureRandomSpi {
    private byte[] state;
    private byte[] output = {};
    private int used;

    @Override
    protected synchronized void engineSetSeed(byte[] seed) {
        Hasher hasher = new Hasher(Digest.SHA1);
        if (state != null) {
            hasher.update(state, 0, state.length);
        }
        hasher.update(seed, 0, seed.length);
        state = hasher.finish();
        used = output.length;
    }

    @Override
    protected synchronized void engineNextBytes(byte[] bytes) {
        if (state == null) {
            engineSetSeed(engineGenerateSeed(Digest.SHA1.length));
        }
        for (int i = 0; i < bytes.length; i++) {
            if (used == output.length) {
                advance();
            }
            bytes[i] = output[used];
            output[used++] = 0;
        }
    }

    /** The state grows by the output and one, in signed bytes. It never stays the same. */
    private void advance() {
        output = Digest.SHA1.of(state);
        used = 0;
        int carry = 1;
        int changes = 0;
        for (int i = 0; i < state.length; i++) {
            carry += state[i] + output[i];
            changes |= state[i] ^ (byte) carry;
            state[i] = (byte) carry;
            carry >>= Byte.SIZE;
        }
        if (changes == 0) {
            state[0]++;
        }
    }

    @Override
    protected byte[] engineGenerateSeed(int length) {
        return Entropy.fill(new byte[length]);
    }

    @Override
    public String toString() {
        return "SecureRandom";
    }
}
