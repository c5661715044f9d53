package java.kvm.crypto;

import java.io.ByteArrayOutputStream;
import java.kvm.security.Primitives;
import java.security.MessageDigest;
import java.security.ProviderException;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.ShortBufferException;

/** GCM, as NIST SP 800-38D defines it. It gives no plain text until the tag has been checked. */
final class GaloisMode extends Mode {
    static final int USUAL_IV = 12;
    /** The counter would come round after so many bytes. */
    private static final long LONGEST_MESSAGE = (1L << 36) - 2 * BLOCK;

    private final boolean encrypts;
    private final int tagLength;
    private final byte[] hashKey = new byte[BLOCK];
    private final byte[] tagMask = new byte[BLOCK];
    private final CounterMode counter;
    private byte[] sum = new byte[BLOCK];
    /** The start of a block that is not yet hashed. */
    private final byte[] partial = new byte[BLOCK];
    private int partialCount;
    private long authenticated;
    private long converted;
    private boolean hasText;
    /** All the input so far, when decrypting. */
    private ByteArrayOutputStream held;
    private boolean isSpent;

    GaloisMode(byte[] key, byte[] iv, int tagLength, boolean encrypts) {
        super(key);
        this.tagLength = tagLength;
        this.encrypts = encrypts;
        transform(Primitives.ECB_ENCRYPT, sum, hashKey, 0, BLOCK);
        if (iv.length == USUAL_IV) {
            chain = Arrays.copyOf(iv, BLOCK);
            chain[BLOCK - 1] = 1;
        } else {
            hash(iv, 0, iv.length);
            chain = endHash(0, iv.length);
        }
        transform(Primitives.GCM_CTR, chain, tagMask, 0, BLOCK);
        counter = new CounterMode(key, Primitives.GCM_CTR, chain);
    }

    private void hash(byte[] bytes, int offset, int length) {
        while (length > 0) {
            int step = partialCount == 0 ? Math.min(length & -BLOCK, Primitives.PIECE) : 0;
            if (step > 0) {
                Primitives.ghash(hashKey, sum, bytes, offset, step);
            } else {
                step = Math.min(length, BLOCK - partialCount);
                System.arraycopy(bytes, offset, partial, partialCount, step);
                partialCount += step;
                if (partialCount == BLOCK) {
                    endBlock();
                }
            }
            offset += step;
            length -= step;
        }
    }

    private void endBlock() {
        if (partialCount > 0) {
            Primitives.ghash(hashKey, sum, partial, 0, partialCount);
        }
        partialCount = 0;
    }

    private byte[] endHash(long firstLength, long secondLength) {
        endBlock();
        for (int i = 0; i < Long.BYTES; i++) {
            partial[7 - i] = (byte) (firstLength << 3 >>> Byte.SIZE * i);
            partial[15 - i] = (byte) (secondLength << 3 >>> Byte.SIZE * i);
        }
        Primitives.ghash(hashKey, sum, partial, 0, BLOCK);
        byte[] result = sum;
        sum = new byte[BLOCK];
        return result;
    }

    private void checkFresh() {
        if (isSpent) {
            throw new IllegalStateException("Must use either different key or  iv for GCM encryption");
        }
    }

    @Override
    void authenticate(byte[] input, int offset, int length) {
        checkFresh();
        if (hasText) {
            throw new IllegalStateException("Update has been called; no more AAD data");
        }
        hash(input, offset, length);
        authenticated += length;
    }

    private void beginText() {
        checkFresh();
        if (!hasText) {
            endBlock();
            hasText = true;
        }
    }

    @Override
    int updateLength(int length) {
        return encrypts ? length : 0;
    }

    @Override
    int finalLength(int length) {
        return encrypts ? Math.addExact(length, tagLength)
                : Math.max(Math.addExact(length, held == null ? 0 : held.size()) - tagLength, 0);
    }

    @Override
    byte[] update(byte[] input, int offset, int length) {
        beginText();
        if (encrypts) {
            return encrypt(input, offset, length, length);
        }
        if (held == null) {
            held = new ByteArrayOutputStream();
        }
        held.write(input, offset, length);
        return new byte[0];
    }

    private byte[] encrypt(byte[] input, int offset, int length, int size) {
        if (converted + length > LONGEST_MESSAGE) {
            throw new ProviderException("The message is too long for GCM");
        }
        byte[] output = new byte[size];
        System.arraycopy(input, offset, output, 0, length);
        counter.mask(output, length);
        hash(output, 0, length);
        converted += length;
        return output;
    }

    @Override
    byte[] finish(byte[] input, int offset, int length, int room) throws ShortBufferException, BadPaddingException {
        int size = finalLength(length);
        checkRoom(size, room);
        beginText();
        if (encrypts) {
            byte[] output = encrypt(input, offset, length, size);
            System.arraycopy(endMessage(), 0, output, length, tagLength);
            isSpent = true;
            return output;
        }
        if (held == null) {
            return decrypt(input, offset, length);
        }
        held.write(input, offset, length);
        byte[] whole = held.toByteArray();
        held = null;
        return decrypt(whole, 0, whole.length);
    }

    private byte[] decrypt(byte[] input, int offset, int length) throws BadPaddingException {
        // It hashes its own copy, which no other thread can change before it is decrypted.
        byte[] output = Arrays.copyOfRange(input, offset, offset + Math.max(length - tagLength, 0));
        hash(output, 0, output.length);
        converted = output.length;
        if (!MessageDigest.isEqual(endMessage(), Arrays.copyOfRange(input, offset + output.length, offset + length))) {
            throw new AEADBadTagException(length < tagLength
                    ? "Input data too short to contain an expected tag length of " + tagLength + "bytes"
                    : "Tag mismatch");
        }
        counter.restart();
        counter.mask(output, output.length);
        return output;
    }

    /** Gives the tag. */
    private byte[] endMessage() {
        byte[] tag = Arrays.copyOf(endHash(authenticated, converted), tagLength);
        for (int i = 0; i < tagLength; i++) {
            tag[i] ^= tagMask[i];
        }
        authenticated = 0;
        converted = 0;
        hasText = false;
        return tag;
    }
}
