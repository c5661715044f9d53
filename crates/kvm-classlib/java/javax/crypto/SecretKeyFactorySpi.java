package javax.crypto;

import java.security.InvalidKeyException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;

/** What a provider implements for {@link SecretKeyFactory}. */
public abstract class SecretKeyFactorySpi {
    public SecretKeyFactorySpi() {}

    protected abstract SecretKey engineGenerateSecret(KeySpec spec) throws InvalidKeySpecException;

    protected abstract KeySpec engineGetKeySpec(SecretKey key, Class<?> type) throws InvalidKeySpecException;

    protected abstract SecretKey engineTranslateKey(SecretKey key) throws InvalidKeyException;
}
