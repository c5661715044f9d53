package javax.crypto.spec;

import java.security.InvalidKeyException;
import java.security.spec.KeySpec;
import java.util.Arrays;
import java.util.Objects;

/** The bytes of a key for DES. */
public class DESKeySpec implements KeySpec {
    public static final int DES_KEY_LEN = 8;

    private final byte[] key;

    public DESKeySpec(byte[] key) throws InvalidKeyException {
        this(key, 0);
    }

    public DESKeySpec(byte[] key, int offset) throws InvalidKeyException {
        this.key = cut(Objects.requireNonNull(key), offset, DES_KEY_LEN);
    }

    static byte[] cut(byte[] key, int offset, int length) throws InvalidKeyException {
        if (key == null || key.length - offset < length) {
            throw new InvalidKeyException(key == null ? "null key" : "Wrong key size");
        }
        return Arrays.copyOfRange(key, offset, offset + length);
    }

    public byte[] getKey() {
        return key.clone();
    }

    public static boolean isParityAdjusted(byte[] key, int offset) throws InvalidKeyException {
        return hasOddBytes(cut(key, offset, DES_KEY_LEN));
    }

    static boolean hasOddBytes(byte[] key) {
        for (byte part : key) {
            if (Integer.bitCount(part & 0xFF) % 2 == 0) {
                return false;
            }
        }
        return true;
    }

    /** The 16 weak and semi-weak keys of FIPS 74 repeat a pair of bytes, and then repeat its counterpart. */
    public static boolean isWeak(byte[] key, int offset) throws InvalidKeyException {
        byte[] bytes = cut(key, offset, DES_KEY_LEN);
        for (int i = 0; i < 2; i++) {
            int kind = "\u0001\u001F\u00E0\u00FE".indexOf(bytes[i] & 0xFF);
            if (kind < 0 || bytes[i + 2] != bytes[i] || bytes[i + 6] != bytes[i + 4]
                    || bytes[i + 4] != (byte) "\u0001\u000E\u00F1\u00FE".charAt(kind)) {
                return false;
            }
        }
        return true;
    }
}
