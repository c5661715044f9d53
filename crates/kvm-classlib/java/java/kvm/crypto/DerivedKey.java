package java.kvm.crypto;

import java.security.Key;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Locale;
import javax.crypto.SecretKey;
import javax.crypto.interfaces.PBEKey;

/** A key, and the password that it came from. */
public final class DerivedKey implements PBEKey {
    private final String algorithm;
    private final byte[] key;
    private final char[] password;
    private final byte[] salt;
    private final int iterations;

    DerivedKey(String algorithm, byte[] key, char[] password, byte[] salt, int iterations) {
        this.algorithm = algorithm;
        this.key = key;
        this.password = password;
        this.salt = salt;
        this.iterations = iterations;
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

    @Override
    public char[] getPassword() {
        return password.clone();
    }

    @Override
    public byte[] getSalt() {
        return salt.clone();
    }

    @Override
    public int getIterationCount() {
        return iterations;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SecretKey && algorithm.equalsIgnoreCase(((Key) other).getAlgorithm())
                && MessageDigest.isEqual(key, ((Key) other).getEncoded());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(key) ^ algorithm.toLowerCase(Locale.ROOT).hashCode();
    }
}
