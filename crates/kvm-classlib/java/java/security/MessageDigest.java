package java.security;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;

/** MD5, SHA-1 or SHA-256. They pad a message alike, and differ in how they mix each block into their state. */
public abstract class MessageDigest {
    private static final int BLOCK_BYTES = 64;

    private final String algorithm;
    private final int[] initial;
    private ByteBuffer block;
    private int[] state;
    private long count;

    MessageDigest(String algorithm, ByteOrder order, int[] initial) {
        this.algorithm = algorithm;
        this.initial = initial;
        block = ByteBuffer.allocate(BLOCK_BYTES).order(order);
        state = initial.clone();
    }

    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        switch (algorithm.toUpperCase(Locale.ROOT)) {
            case "MD5":
                return new Md5(algorithm);
            case "SHA": case "SHA1": case "SHA-1":
                return new Sha1(algorithm);
            case "SHA256": case "SHA-256":
                return new Sha256(algorithm);
            default:
                throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
        }
    }

    /** Takes a time that does not depend on where the arrays differ. */
    public static boolean isEqual(byte[] first, byte[] second) {
        if (first == null || second == null || first.length != second.length) {
            return first == second;
        }
        int difference = 0;
        for (int i = 0; i < first.length; i++) {
            difference |= first[i] ^ second[i];
        }
        return difference == 0;
    }

    /** Returns what the rounds make of the state, to be added to it. */
    abstract int[] mix(int[] start, int[] words);

    public final String getAlgorithm() {
        return algorithm;
    }

    public final int getDigestLength() {
        return Integer.BYTES * state.length;
    }

    public void reset() {
        state = initial.clone();
        count = 0;
        block.clear();
    }

    public void update(byte oneByte) {
        count++;
        block.put(oneByte);
        consumeIfFull();
    }

    public void update(byte[] bytes) {
        update(bytes, 0, bytes.length);
    }

    public void update(byte[] bytes, int offset, int length) {
        if (bytes == null || (offset | length) < 0 || length > bytes.length - offset) {
            throw new IllegalArgumentException(bytes == null ? "No input buffer given" : "Input buffer too short");
        }
        count += length;
        for (int end = offset + length, step; offset < end; offset += step) {
            step = Math.min(end - offset, block.remaining());
            block.put(bytes, offset, step);
            consumeIfFull();
        }
    }

    private void consumeIfFull() {
        if (block.hasRemaining()) {
            return;
        }
        int[] words = new int[BLOCK_BYTES / Integer.BYTES];
        for (int i = 0; i < words.length; i++) {
            words[i] = block.getInt(Integer.BYTES * i);
        }
        int[] mixed = mix(state, words);
        for (int i = 0; i < state.length; i++) {
            state[i] += mixed[i];
        }
        block.clear();
    }

    public byte[] digest() {
        long bits = Byte.SIZE * count;
        update((byte) 0x80);
        while (block.remaining() != Long.BYTES) {
            update((byte) 0);
        }
        block.putLong(bits);
        consumeIfFull();
        for (int word : state) {
            block.putInt(word);
        }
        byte[] digest = Arrays.copyOf(block.array(), block.position());
        reset();
        return digest;
    }

    public byte[] digest(byte[] bytes) {
        update(bytes);
        return digest();
    }

    @Override
    public Object clone() throws CloneNotSupportedException {
        MessageDigest copy = (MessageDigest) super.clone();
        copy.state = state.clone();
        copy.block = ByteBuffer.allocate(BLOCK_BYTES).order(block.order()).put(block.array(), 0, block.position());
        return copy;
    }

    @Override
    public String toString() {
        return algorithm + " Message Digest from kvm, <" + (count == 0 ? "initialized" : "in progress") + ">\n";
    }
}
