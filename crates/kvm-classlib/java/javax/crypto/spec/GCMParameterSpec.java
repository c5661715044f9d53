package javax.crypto.spec;

import java.kvm.security.ByteSlices;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;

/** The bits in the tag of GCM, and its initialisation vector. */
public class GCMParameterSpec implements AlgorithmParameterSpec {
    private final int tagBits;
    private final byte[] iv;

    public GCMParameterSpec(int tagBits, byte[] iv) {
        this(tagBits, iv, 0, lengthOf(iv));
    }

    public GCMParameterSpec(int tagBits, byte[] iv, int offset, int length) {
        if (tagBits < 0) {
            throw new IllegalArgumentException("Length argument is negative");
        }
        if (!ByteSlices.isSlice(iv, offset, length)) {
            throw new IllegalArgumentException("Invalid buffer arguments");
        }
        this.tagBits = tagBits;
        this.iv = Arrays.copyOfRange(iv, offset, offset + length);
    }

    private static int lengthOf(byte[] iv) {
        if (iv == null) {
            throw new IllegalArgumentException("src array is null");
        }
        return iv.length;
    }

    public int getTLen() {
        return tagBits;
    }

    public byte[] getIV() {
        return iv.clone();
    }
}
