package java.kvm.crypto;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.KeyGeneratorSpi;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** Makes keys for AES and HMAC, which are just random bytes. */
final class KeyMaker extends KeyGeneratorSpi {
    private static final int LEAST_BITS = 40;

    private final String algorithm;
    private int length;
    private SecureRandom random;

    KeyMaker(String algorithm, int length) {
        this.algorithm = algorithm;
        this.length = length;
    }

    @Override
    protected void engineInit(SecureRandom source) {
        random = source;
    }

    @Override
    protected void engineInit(AlgorithmParameterSpec spec, SecureRandom source)
            throws InvalidAlgorithmParameterException {
        throw new InvalidAlgorithmParameterException(algorithm + " key generation does not take any parameters");
    }

    @Override
    protected void engineInit(int bits, SecureRandom source) {
        if (algorithm.equals("AES") && bits != 128 && bits != 192 && bits != 256) {
            throw new InvalidParameterException("Wrong keysize: must be equal to 128, 192 or 256");
        }
        if (bits < LEAST_BITS) {
            throw new InvalidParameterException("Key length must be at least 40 bits");
        }
        length = bits + 7 >>> 3;
        random = source;
    }

    @Override
    protected SecretKey engineGenerateKey() {
        return new SecretKeySpec(randomBytes(length, random), algorithm);
    }

    static byte[] randomBytes(int length, SecureRandom source) {
        byte[] bytes = new byte[length];
        (source != null ? source : new SecureRandom()).nextBytes(bytes);
        return bytes;
    }
}
