package javax.crypto.spec;

import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;

/** Parameters for RC5. */
public class RC5ParameterSpec implements AlgorithmParameterSpec {
    private final int version;
    private final int rounds;
    private final int wordSize;
    private byte[] iv;

    public RC5ParameterSpec(int version, int rounds, int wordSize) {
        this.version = version;
        this.rounds = rounds;
        this.wordSize = wordSize;
    }

    public RC5ParameterSpec(int version, int rounds, int wordSize, byte[] iv) {
        this(version, rounds, wordSize, iv, 0);
    }

    public RC5ParameterSpec(int version, int rounds, int wordSize, byte[] iv, int offset) {
        this(version, rounds, wordSize);
        this.iv = new IvParameterSpec(iv, offset, wordSize / Byte.SIZE * 2).getIV();
    }

    public int getVersion() {
        return version;
    }

    public int getRounds() {
        return rounds;
    }

    public int getWordSize() {
        return wordSize;
    }

    public byte[] getIV() {
        return iv == null ? null : iv.clone();
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof RC5ParameterSpec)) {
            return false;
        }
        RC5ParameterSpec that = (RC5ParameterSpec) other;
        return version == that.version && rounds == that.rounds && wordSize == that.wordSize
                && Arrays.equals(iv, that.iv);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(iv) + version + rounds + wordSize;
    }
}
