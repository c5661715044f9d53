package javax.crypto.spec;

import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;

/** Parameters for RC2. */
public class RC2ParameterSpec implements AlgorithmParameterSpec {
    private static final int BLOCK = 8;

    private final int effectiveKeyBits;
    private byte[] iv;

    public RC2ParameterSpec(int effectiveKeyBits) {
        this.effectiveKeyBits = effectiveKeyBits;
    }

    public RC2ParameterSpec(int effectiveKeyBits, byte[] iv) {
        this(effectiveKeyBits, iv, 0);
    }

    public RC2ParameterSpec(int effectiveKeyBits, byte[] iv, int offset) {
        this(effectiveKeyBits);
        this.iv = new IvParameterSpec(iv, offset, BLOCK).getIV();
    }

    public int getEffectiveKeyBits() {
        return effectiveKeyBits;
    }

    public byte[] getIV() {
        return iv == null ? null : iv.clone();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RC2ParameterSpec && effectiveKeyBits == ((RC2ParameterSpec) other).effectiveKeyBits
                && Arrays.equals(iv, ((RC2ParameterSpec) other).iv);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(iv) + effectiveKeyBits;
    }
}
