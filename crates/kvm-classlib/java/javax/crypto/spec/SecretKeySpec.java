package javax.crypto.spec;

import java.security.MessageDigest;
import java.security.spec.KeySpec;
import java.util.Arrays;
import java.util.Locale;
import javax.crypto.SecretKey;

/** A secret key that is just its bytes. */
public class SecretKeySpec implements KeySpec, SecretKey {
    private final byte[] key;
    private final String algorithm;

    public SecretKeySpec(byte[] key, String algorithm) {
        this(key, 0, key == null ? 0 : key.length, algorithm);
    }

    public SecretKeySpec(byte[] key, int offset, int length, String algorithm) {
        if (key == null || algorithm == null) {
            throw new IllegalArgumentException("Missing argument");
        }
        if (key.length == 0) {
            throw new IllegalArgumentException("Empty key");
        }
        if ((offset | length) < 0) {
            throw new ArrayIndexOutOfBoundsException((offset < 0 ? "offset" : "len") + " is negative");
        }
        if (key.length - offset < length) {
            throw new IllegalArgumentException("Invalid offset/length combination");
        }
        this.key = Arrays.copyOfRange(key, offset, offset + length);
        this.algorithm = algorithm;
    }

    @Override
    public String getAlgorithm() {
        return algorithm;
    }

    @Override
    public String getFormat() {
        return "RAW";
    }

    @Override
    public byte[] getEncoded() {
        return key.clone();
    }

    private static String canonical(String algorithm) {
        return algorithm.equalsIgnoreCase("TripleDES") ? "desede" : algorithm.toLowerCase(Locale.ROOT);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(key) ^ canonical(algorithm).hashCode();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SecretKey && canonical(algorithm).equals(canonical(((SecretKey) other).getAlgorithm()))
                && MessageDigest.isEqual(key, ((SecretKey) other).getEncoded());
    }
}
