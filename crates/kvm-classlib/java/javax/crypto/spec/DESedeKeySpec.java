package javax.crypto.spec;

import java.security.InvalidKeyException;
import java.security.spec.KeySpec;
import java.util.Objects;

/** The bytes of a key for triple DES. */
public class DESedeKeySpec implements KeySpec {
    public static final int DES_EDE_KEY_LEN = 24;

    private final byte[] key;

    public DESedeKeySpec(byte[] key) throws InvalidKeyException {
        this(key, 0);
    }

    public DESedeKeySpec(byte[] key, int offset) throws InvalidKeyException {
        this.key = DESKeySpec.cut(Objects.requireNonNull(key), offset, DES_EDE_KEY_LEN);
    }

    public byte[] getKey() {
        return key.clone();
    }

    public static boolean isParityAdjusted(byte[] key, int offset) throws InvalidKeyException {
        return DESKeySpec.hasOddBytes(DESKeySpec.cut(key, offset, DES_EDE_KEY_LEN));
    }
}
