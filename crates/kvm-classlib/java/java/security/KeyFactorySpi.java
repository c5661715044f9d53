package java.security;

import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;

/** What a provider implements for {@link KeyFactory}. */
public abstract class KeyFactorySpi {
    public KeyFactorySpi() {}

    protected abstract PublicKey engineGeneratePublic(KeySpec spec) throws InvalidKeySpecException;

    protected abstract PrivateKey engineGeneratePrivate(KeySpec spec) throws InvalidKeySpecException;

    protected abstract <T extends KeySpec> T engineGetKeySpec(Key key, Class<T> type) throws InvalidKeySpecException;

    protected abstract Key engineTranslateKey(Key key) throws InvalidKeyException;
}
