package java.kvm.crypto;

import java.kvm.security.Digest;
import java.kvm.security.Hmac;
import java.nio.charset.StandardCharsets;
import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactorySpi;
import javax.crypto.interfaces.PBEKey;
import javax.crypto.spec.PBEKeySpec;

/** Derives keys from passwords, which it encodes in UTF-8. */
final class Pbkdf2 extends SecretKeyFactorySpi {
    private final Digest digest;
    private final String algorithm;

    Pbkdf2(Digest digest, String algorithm) {
        this.digest = digest;
        this.algorithm = algorithm;
    }

    @Override
    protected SecretKey engineGenerateSecret(KeySpec wanted) throws InvalidKeySpecException {
        if (!(wanted instanceof PBEKeySpec)) {
            throw new InvalidKeySpecException("Only PBEKeySpec is accepted");
        }
        PBEKeySpec spec = (PBEKeySpec) wanted;
        if (spec.getSalt() == null || spec.getKeyLength() == 0) {
            throw new InvalidKeySpecException(spec.getSalt() == null ? "Salt not found" : "Key length not found");
        }
        char[] password = spec.getPassword();
        Hmac hmac = new Hmac(digest, new String(password).getBytes(StandardCharsets.UTF_8));
        return new DerivedKey(algorithm,
                hmac.stretch(spec.getSalt(), spec.getIterationCount(), spec.getKeyLength() / Byte.SIZE), password,
                spec.getSalt(), spec.getIterationCount());
    }

    @Override
    protected KeySpec engineGetKeySpec(SecretKey key, Class<?> type) throws InvalidKeySpecException {
        if (!(key instanceof PBEKey) || type == null || !type.isAssignableFrom(PBEKeySpec.class)) {
            throw new InvalidKeySpecException(key instanceof PBEKey ? "Only PBEKeySpec is accepted"
                    : "Only PBEKey is accepted");
        }
        PBEKey derived = (PBEKey) key;
        return new PBEKeySpec(derived.getPassword(), derived.getSalt(), derived.getIterationCount(),
                derived.getEncoded().length * Byte.SIZE);
    }

    @Override
    protected SecretKey engineTranslateKey(SecretKey key) throws InvalidKeyException {
        if (key == null || !algorithm.equalsIgnoreCase(key.getAlgorithm())
                || !"RAW".equalsIgnoreCase(key.getFormat())) {
            throw new InvalidKeyException("Only " + algorithm + " key with RAW format is accepted");
        }
        try {
            return key instanceof DerivedKey ? key : engineGenerateSecret(engineGetKeySpec(key, PBEKeySpec.class));
        } catch (InvalidKeySpecException refusal) {
            throw new InvalidKeyException("Invalid key component(s)", refusal);
        }
    }
}
